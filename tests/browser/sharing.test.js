// The Embed dialog and the one file.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { useBrowser } from "../support/suite.js";

describe("taking it elsewhere", () => {
  const { browser, elsewhere, openFresh } = useBrowser();
  const openDialog = async () => {
    await openFresh("?colors=5&palette=ember");
    await browser.press("Embed");
    await browser.until(() => [...document.querySelectorAll(".embed textarea")].every(({ value }) => value));
  };
  const runsWithSettings = async () => {
    await browser.untilMoving();
    assert.deepEqual(await browser.run((game) => [game.colors, game.palette, game.clientHeight > 100]), [
      5,
      "ember",
      true,
    ]);
  };
  const copy = async (name) => {
    await openDialog();
    await browser.press(`Copy the ${name}`);
    await browser.untilText(".snippets", /Copied/);
    return browser.clipboard();
  };

  it("offers the self-contained snippet first on localhost, and says why", async () => {
    await openDialog();
    assert.deepEqual(
      await browser.run(() => [...document.querySelectorAll("[data-snippet]")].map(({ dataset }) => dataset.snippet)),
      ["inline", "tag", "iframe"],
    );
    assert.ok(await browser.find(".local-note").isDisplayed());
  });

  it("gives a tag that runs as pasted", async () => {
    await browser.open(elsewhere.page(await copy("tag")));
    await runsWithSettings();
  });

  it("gives an iframe that runs as pasted, and may go fullscreen in a sandbox", async () => {
    await browser.visit(elsewhere.page((await copy("iframe")).replace("<iframe", '<iframe sandbox="allow-scripts"')));
    await browser.inFrame(async () => {
      await runsWithSettings();
      assert.ok(await browser.run(() => document.fullscreenEnabled));
    });
  });

  it("gives a self-contained snippet that runs from disk, with its notices", async () => {
    const snippet = await copy("self-contained snippet");
    await browser.open(`${pathToFileURL(browser.keep("post.html", snippet))}`);
    await runsWithSettings();
    assert.match(snippet, /Third-party notices.*wasm-bindgen/s);
  });

  it("saves a picture and a ten-second time-lapse", async () => {
    await openDialog();
    await browser.press("Save a picture");
    const picture = PNG.sync.read(await browser.downloaded(/\.png$/));
    assert.ok(picture.height === 800 && picture.data.includes(Buffer.from("ff9933ff", "hex")));
    await browser.press("Save a time-lapse");
    const film = elsewhere.add("film", await browser.downloaded(/\.(mp4|webm)$/));
    await browser.visit(elsewhere.page(""));
    const [seconds, width] = await browser.run(async (_, film) => {
      const video = Object.assign(document.createElement("video"), {
        src: URL.createObjectURL(await (await fetch(film)).blob()),
        currentTime: 99,
      });
      await new Promise((resolve) => video.addEventListener("seeked", resolve));
      return [video.currentTime, video.videoWidth];
    }, film);
    assert.ok(seconds > 8 && width === 1280, `${seconds} s, ${width} px`);
  });

  it("downloads one file that runs with its settings, on a host that calls it hidden and wants no motion", async (test) => {
    await openFresh("?colors=5&palette=ember");
    await browser.press("Download");
    const file = browser.keep("saver.html", await browser.downloaded(/^immigration-saver\.html$/));
    await browser.beforePages(test, () => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
      const original = matchMedia;
      window.matchMedia = (query) => original(query.includes("reduced-motion") ? "all" : query);
    });
    await browser.consoleLines();
    await browser.open(`${pathToFileURL(file)}`);
    await runsWithSettings();
    const opacity = (wanted) =>
      browser.until((_, wanted) => getComputedStyle(document.querySelector(".dock")).opacity === wanted, wanted);
    await opacity("0");
    await browser.driver.actions().move({ x: 90, y: 90 }).perform();
    await opacity("1");
    await browser.set("[name=colors]", 2);
    await browser.reload();
    assert.equal(await browser.run((game) => game.colors), 2);
    assert.deepEqual(
      [await browser.run(() => performance.getEntriesByType("resource").length), await browser.consoleLines()],
      [0, []],
    );
  });
});
