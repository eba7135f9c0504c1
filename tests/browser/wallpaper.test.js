// The package for Lively and Wallpaper Engine. Neither host runs here: these tests stand in for the
// calls that each documents.
import assert from "node:assert/strict";
import { before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { stopClock } from "../support/clock.js";
import { shown } from "../support/contest.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("the wallpaper package", ({ browser, openFresh }) => {
  let files;
  const json = (name) => JSON.parse(strFromU8(files[name]));
  const open = (name) => browser.open(`${pathToFileURL(browser.keep(name, files[name]))}`);
  const settings = () =>
    browser.run((game) => [game.colors, game.cellSize, game.palette, game.look, game.text, game.scoreboard]);
  const BAKED = [5, 8, "red,blue", "glow", "", "off"];
  const CHANGED = [2, 12, "ember", "atlas", "Hi", "on"];

  before(async () => {
    await openFresh("?colors=5&palette=red,blue");
    await browser.press("Download");
    await browser.press("Save the package");
    files = unzipSync(await browser.downloaded(/\.zip$/));
  });

  it("has the files that each host's manifest names, with a preview", () => {
    const [lively, engine] = [json("LivelyInfo.json"), json("project.json")];
    assert.deepEqual([lively.Type, lively.Arguments, engine.type], [1, "--pause-event true", "web"]);
    for (const page of [lively.FileName, engine.file]) assert.match(strFromU8(files[page]), /<immigration-game /);
    for (const picture of [lively.Thumbnail, lively.Preview, engine.preview]) {
      assert.ok(files[picture].length > 5000 && files[picture][0] === 0xff && files[picture][1] === 0xd8);
    }
    assert.ok(Object.keys(engine.general.properties).every((key) => /^[a-z]+$/.test(key)));
  });

  it("follows Lively's panel and its pause", async () => {
    const panel = json("LivelyProperties.json");
    const send = (values) =>
      browser.run((_, values) => values.map((pair) => window.livelyPropertyListener(...pair)), Object.entries(values));
    await open(json("LivelyInfo.json").FileName);
    await send(Object.fromEntries(Object.entries(panel).map(([key, { value }]) => [key, value])));
    assert.deepEqual(await settings(), BAKED);
    for (const IsPaused of [true, false]) {
      await browser.run((_, state) => window.livelyWallpaperPlaybackChanged(state), JSON.stringify({ IsPaused }));
      assert.equal(await browser.run((game) => game.paused), IsPaused);
    }
    const [palette, look] = [panel.palette.items.indexOf("Ember"), panel.look.items.indexOf("Atlas")];
    await send({ colors: 2, cellsize: 12, palette, look, text: "Hi", scoreboard: true });
    assert.deepEqual(await settings(), CHANGED);
  });

  it("follows Wallpaper Engine's panel, its pause and its frame limit", async (test) => {
    const pass = await stopClock(browser, test);
    const call = (name, argument) =>
      browser.run((_, name, argument) => window.wallpaperPropertyListener[name](argument), name, argument);
    await open(json("project.json").file);
    await call("applyUserProperties", { ...json("project.json").general.properties, schemecolor: { value: "0 0 0" } });
    assert.deepEqual(await settings(), BAKED);
    await call("applyGeneralProperties", { fps: 5 });
    await browser.run(() => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      window.pictures = 0;
      CanvasRenderingContext2D.prototype.putImageData = function (image, left, top) {
        window.pictures += top === 0;
        putImageData.call(this, image, left, top);
      };
    });
    await pass(2000);
    const pictures = await browser.run(() => window.pictures);
    assert.ok(pictures >= 8 && pictures <= 11, `${pictures} in two seconds`);
    await call("setPaused", true);
    assert.ok(await browser.run((game) => game.paused));
    const changes = { colors: 2, cellsize: 12, palette: "ember", look: "atlas", text: "Hi", scoreboard: true };
    await call(
      "applyUserProperties",
      Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, { value }])),
    );
    assert.deepEqual(await settings(), CHANGED);
  });

  it("shows no controls to the desktop's mouse, and takes no clicks", async () => {
    await open("index.html");
    await browser.driver.actions().move({ x: 300, y: 300 }).move({ x: 600, y: 500 }).doubleClick().perform();
    assert.deepEqual(
      [await shown(browser, "button, input"), await browser.run(() => document.fullscreenElement)],
      [[], null],
    );
  });
});
