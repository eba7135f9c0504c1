// The two scenes that have a job.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { wcagContrast } from "culori";
import { eventually } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { DIST, ROOT } from "../support/programs.js";
import { inEachBrowser } from "../support/suite.js";

const HERO = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").match(/<header.*?<\/header>/s)[0];

/** Keeps in `window.drawn` the last words that were drawn on a canvas. */
function watchLettering() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawn = text;
    fillText.call(this, text, ...place);
  };
}

inEachBrowser("the clock and the backdrop", ({ browser, site, embed, openFresh }) => {
  /** The cells that are alive in a solid block of three by five, as Life's own hardly ever are. */
  const solidCells = () =>
    browser.run((game) => {
      const [cells, { columns }] = [game.getCells(), game];
      const isSolid = (index) => [0, 1, 2, 3, 4].every((y) => [0, 1, 2].every((x) => cells[index + y * columns + x]));
      return [...cells.keys()].filter(isSolid);
    });

  it("holds the time all through a minute, and has the next at once, in 12 hours or 24", async (test) => {
    const pass = await stopClock(browser, test, { date: [2030, 0, 1, 22, 41, 50], frameMs: 100 });
    await browser.beforePages(test, watchLettering);
    await embed('<immigration-game scene="clock" seed="1" hours="24" style="width:480px"></immigration-game>');
    const [first, board] = [await solidCells(), await browser.cells()];
    await pass(9900);
    assert.deepEqual([await solidCells(), await browser.run(() => window.drawn)], [first, "22:41"]);
    assert.ok(first.length > 100 && (await browser.cells()) !== board);
    await pass(200);
    assert.equal(await browser.run(() => window.drawn), "22:42");
    assert.notDeepEqual(await solidCells(), first);
    assert.equal(await browser.run((game) => game.setAttribute("hours", "12") ?? window.drawn), "10:42");
  });

  it("shows the time when its turn comes on the preview page, whatever the words", async () => {
    await openFresh("?paused&text=Hello&scene=maze,clock");
    await browser.press("Next scene");
    await browser.until((game) => game.currentScene === "clock" && game.generation > 0);
    assert.ok((await solidCells()).length > 100);
  });

  it("fits the one file in a window of 152x112", async (test) => {
    await browser.emulate(152, 112);
    test.after(() => browser.emulate(1280, 800));
    await browser.open(`${pathToFileURL(join(DIST, "immigration-saver.html"))}?scene=clock`);
    await browser.driver.actions().move({ x: 70, y: 50 }).perform();
    const seen = (game) => [game.clientWidth, game.clientHeight, document.elementFromPoint(76, 100) === game];
    assert.deepEqual(await browser.run(seen), [152, 112, true]);
    const isLit = ({ data }) => data.filter((level, index) => index % 4 < 3 && level > 200).length > 300;
    assert.ok(isLit(await browser.screenshot()));
  });

  it("keeps 4.5:1 over every pixel of a light page and a dark one, and fetches no scoreboard", async () => {
    for (const [page, text] of [
      ["#fff", "#000"],
      ["#222", "#fff"],
    ]) {
      site.requests.length = 0;
      await embed(`<style>body{margin:0;background:${page};color:${text}}</style><immigration-game scene="backdrop">`);
      const { data } = await browser.screenshot();
      const colors = new Set(
        Array.from({ length: data.length / 4 }, (_, at) => data.toString("hex", 4 * at, 4 * at + 3)),
      );
      assert.ok(colors.size > 100 && [...colors].every((color) => wcagContrast(`#${color}`, text) >= 4.5), page);
      assert.deepEqual(
        site.requests.filter((path) => /scoreboard/.test(path)),
        [],
      );
    }
  });

  it("takes the page's colour, and follows it", async () => {
    await embed('<immigration-game paused scene="backdrop"></immigration-game>');
    const isMostly = async (channel) => {
      const sums = [0, 0, 0, 0];
      for (const [index, level] of (await browser.screenshot()).data.entries()) sums[index % 4] += level;
      return sums[channel] === Math.max(...sums.slice(0, 3));
    };
    for (const [channel, style] of ["color:#c00", "color:#c00;--brand:#0a0", "color:#00c"].entries()) {
      await browser.run((_, style) => document.body.setAttribute("style", style), style);
      await eventually(() => isMostly(channel), style);
    }
  });

  it("lets the links and Pause be pressed in the docs' hero, even under words that fill it", async () => {
    for (const style of ["", "header > div { align-self: stretch; justify-self: stretch }"]) {
      await embed(`<style>${style}</style>${HERO}`);
      await browser.run(() => addEventListener("click", (event) => event.preventDefault()));
      for (const link of await browser.run(() => [...document.links])) await link.click();
      await browser.press("Pause");
      assert.deepEqual(await browser.run((game) => [game.paused, document.links.length]), [true, 2]);
    }
  });
});
