import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sleep } from "../support/browser.js";
import { useBrowser } from "../support/suite.js";

const PAGE = `<div style="transform:scale(1);height:3000px"><immigration-game idle="0.5"></immigration-game>
  <input style="position:absolute;top:600px;left:0;width:500px;height:300px"></div>
  <script>window.heard = []; for (const type of ["click", "pointerdown", "mouseup", "keydown", "keyup", "input"]) document.addEventListener(type, () => heard.push(type))</script>`;

describe("idle", () => {
  const { browser, embed } = useBrowser();
  const covers = (game) => game.clientHeight === innerHeight && document.elementFromPoint(5, 5) === game;
  const state = () =>
    browser.run(() => [window.heard, scrollY, document.activeElement.tagName, document.activeElement.value]);

  it("covers the page, and leaves on a key or click that the page never hears", async () => {
    await embed(PAGE);
    await browser.driver.actions().move({ x: 200, y: 400 }).perform();
    await browser.run(() => {
      document.querySelector("input").focus();
      scrollTo(0, 300);
    });
    for (const wake of [() => browser.keys("a"), () => browser.driver.actions().click().perform()]) {
      await browser.until(covers);
      await browser.untilMoving();
      await browser.run((game) =>
        new MutationObserver(() => Object.assign(window, { left: true })).observe(game, { attributes: true }),
      );
      await wake();
      await browser.until(() => window.left && delete window.left);
      assert.deepEqual(await state(), [[], 300, "INPUT", ""]);
    }
    await browser.run((game) => game.setAttribute("idle", "300"));
    await browser.keys("b");
    assert.deepEqual(await state(), [["keydown", "input", "keyup"], 300, "INPUT", "b"]);
  });

  it("takes a focused iframe or a playing video for someone being there", async () => {
    const watchers = [
      () => document.body.appendChild(document.createElement("iframe")).focus(),
      () => {
        const canvas = document.createElement("canvas");
        const video = Object.assign(document.createElement("video"), {
          muted: true,
          srcObject: canvas.captureStream(),
        });
        canvas.getContext("2d").fillRect(0, 0, 9, 9);
        return document.body.appendChild(video).play();
      },
    ];
    for (const watch of watchers) {
      await embed('<immigration-game idle="300"></immigration-game>');
      await browser.run(watch);
      await browser.run((game) => game.setAttribute("idle", "0.1"));
      await sleep(700);
      assert.equal(await browser.run((game) => game.offsetHeight), 0);
      await browser.run(() => document.querySelector("iframe, video").remove());
      await browser.until(covers);
    }
  });
});
