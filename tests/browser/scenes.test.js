// Scenes that take turns, on the tag and on the preview page.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import description from "../../www/generated/description.json" with { type: "json" };
import { eventually } from "../support/browser.js";
import { shown } from "../support/contest.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("scenes", ({ browser, site, embed, openFresh }) => {
  const state = (...names) => browser.run((game, names) => names.map((name) => game[name]), names);
  const caption = () => browser.run((game) => game.shadowRoot.querySelector(".caption").textContent);
  const tick = (name) => browser.run((_, name) => document.querySelector(`.scene [value=${name}]`).click(), name);

  it("take turns in a tag, under its own attributes, each with a caption and a winner", async () => {
    await embed('<immigration-game paused scene="maze, fillers" speed="20" style="width:600px"></immigration-game>');
    assert.deepEqual(await state("scene", "currentScene", "colors", "speed"), ["maze,fillers", "maze", 6, 20]);
    assert.match(await caption(), /^Mazes .* B3\/S12345\.$/);
    await browser.run((game) => game.advance(game.roundLimit));
    assert.deepEqual(await state("currentScene", "colors", "speed", "rule"), ["fillers", 3, 20, "B3/S23"]);
    assert.match(`${await shown(browser, ".headline")}`, / wins$/);
    assert.match(await caption(), /Tim Coe/);
    await browser.run((game) => game.removeAttribute("scene"));
    assert.deepEqual([await state("currentScene", "look"), await caption()], [["", "tiles"], ""]);
  });

  it("open with Frontier, follow N and the button, and go on from there at the next visit", async () => {
    await openFresh("?paused");
    assert.deepEqual(await state("scene", "currentScene"), ["shuffle", "frontier"]);
    await browser.keys("n", "r");
    assert.deepEqual(await state("currentScene"), ["siege"]);
    await browser.press("Next scene");
    assert.deepEqual([await state("currentScene"), await browser.find("#speed").getProperty("value")], [["maze"], "4"]);
    await browser.set("[name=speed]", 9);
    await browser.reload();
    assert.deepEqual(await state("scene", "currentScene", "speed"), ["shuffle", "maze", 9]);
    await browser.open(site.url("?paused&colors=5"));
    assert.deepEqual(await state("scene", "currentScene", "speed"), ["frontier", "frontier", 9]);
  });

  it("go on from a held scene without losing a setting, and from a link's without storing it", async () => {
    await openFresh("?paused&scene=siege&seed=3&rule=Seeds");
    await browser.keys("n");
    assert.deepEqual(await state("scene", "currentScene", "rule"), ["shuffle", "maze", "B3/S12345"]);
    await browser.open(site.url("?paused"));
    await browser.press("More");
    await browser.press("Night");
    await browser.set("[name=speed]", 9);
    await browser.press("Next scene");
    assert.deepEqual(await state("scene", "currentScene", "speed"), ["shuffle", "frontier", 9]);
  });

  it("leave the rules of a board from the lab to a snippet, until a scene is picked", async () => {
    await openFresh(`?paused#board=${encodeURIComponent("x = 0, y = 0, rule = B36/S23\n3o!")}`);
    await browser.until((game) => game.census[0] === 3);
    await browser.press("Reseed");
    await browser.press("Embed");
    assert.match(await browser.find("[data-snippet=tag] textarea").getProperty("value"), / rule="B36\/S23"/);
    await browser.press("Close");
    await browser.press("More");
    await browser.press("Frontier");
    assert.deepEqual(await state("rule"), ["B3/S23"]);
  });

  it("are each held by a button that has a picture", async () => {
    await openFresh("?paused");
    await browser.press("More");
    for (const { name } of [...description.scenes].reverse()) {
      await browser.run((_, name) => document.querySelector(`[data-scene=${name}]`).click(), name);
      const pressed = await browser.run(() => document.querySelector("[data-scene][aria-pressed=true]").dataset.scene);
      assert.deepEqual([pressed, await state("currentScene", "scene")], [name, [name, name]]);
    }
    await browser.until(() => {
      const pictures = [...document.querySelectorAll(".scene canvas")].map((canvas) => canvas.toDataURL());
      return pictures.every(({ length }) => length > 10_000) && new Set(pictures).size === pictures.length;
    });
  });

  it("play from a ticked list, which a download keeps, and which cannot be emptied", async () => {
    await openFresh("?paused");
    await browser.press("More");
    await browser.press("Frost");
    await tick("frost");
    await browser.untilText(".toast", /must stay ticked/);
    await tick("night");
    assert.deepEqual(await state("scene", "currentScene"), ["frost,night", "frost"]);
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    await browser.open(`${pathToFileURL(browser.keep("saver.html", await browser.downloaded(/\.html$/)))}`);
    assert.deepEqual(await state("scene"), ["frost,night"]);
  });

  it("give way to density and words, and keep words and own colours", async () => {
    await openFresh("?paused");
    await browser.keys("n");
    await browser.set("[name=density]", 50);
    assert.deepEqual(await state("scene", "currentScene", "density"), ["shuffle", "maze", 50]);
    await browser.set("[name=text]", "Hi");
    assert.deepEqual(await state("currentScene"), ["world"]);
    await browser.set("[type=color]", "#123456");
    await browser.press("More");
    await browser.press("Puffers");
    await eventually(async () => /puffer trains/.test(await caption()));
    assert.match(`${await state("density", "text", "palette")}`, /^30,Hi,#123456,/);
    await browser.set("[name=text]", "");
    await browser.set("[name=density]", 60);
    assert.deepEqual(await state("scene", "density"), ["frontier", 60]);
  });
});
