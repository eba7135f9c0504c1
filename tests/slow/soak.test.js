// A long life in a short time. `make soak` plays ten million generations.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "../support/browser.js";
import { finishRound, shown } from "../support/contest.js";
import { footprint, useBrowser, watchMemories } from "../support/suite.js";

const GENERATIONS = Number(process.env.SOAK_GENERATIONS ?? 240_000);
const WINDOWS = [
  [1280, 720],
  [390, 844],
  [900, 500],
  [640, 640],
];
const CHANGES = [
  ["colors", 8],
  ["cell-size", 14],
  ["rule", "HighLife"],
  ["density", 45],
  ["colors", 3],
  ["edges", "dead"],
  ["rule", "Life"],
  ["cell-size", 8],
];
/** One lap makes every change in every window, so each lap ends in the same state. */
const TURNS_A_LAP = CHANGES.length;
const MOST_LAB_GROWTH = { wasm: 2 ** 18, heap: 2 ** 20, nodes: 10, listeners: 0 };
/** With no leak, the saver's random laps raise wasm's peak by up to 320 KB, and the browser's own nodes by up to 15. */
const MOST_SAVER_GROWTH = { ...MOST_LAB_GROWTH, wasm: 2 ** 19, nodes: 20 };

describe("a week in minutes", () => {
  const { browser, openFresh } = useBrowser();

  function assertFlat(test, before, after, mostGrowth) {
    test.diagnostic(`before ${JSON.stringify(before)}, after ${JSON.stringify(after)}`);
    for (const [name, most] of Object.entries(mostGrowth)) {
      assert.ok(after[name] - before[name] <= most, `${name} grew from ${before[name]} to ${after[name]}`);
    }
  }

  it(`the saver stays flat over ${GENERATIONS} generations`, async (test) => {
    await browser.beforePages(test, watchMemories);
    await openFresh("?seed=1&palette=shuffle&look=shuffle");
    const laps = Math.max(Math.round(GENERATIONS / 400_000), 3);
    const lap = async (generations) => {
      for (const [turn, [name, value]] of CHANGES.entries()) {
        await browser.emulate(...WINDOWS[turn % WINDOWS.length]);
        await browser.set(`[name=${name}]`, value);
        await browser.keys(turn % 2 ? "r" : "f");
        await browser.until((_, wanted) => Boolean(document.fullscreenElement) === wanted, turn % 4 < 2);
        await browser.run((game, generations) => game.advance(generations), Math.ceil(generations / TURNS_A_LAP));
      }
      // A finale's chart stays in the page, and one may come by chance. So each lap ends with one, and a new round.
      await finishRound(browser);
      await eventually(async () => (await shown(browser, ".finale")).length);
      await browser.run((game) => game.reseed());
      return footprint(browser);
    };
    await lap(40_000);
    const before = await lap(40_000);
    let after;
    for (let played = 0; played < laps; played++) after = await lap(GENERATIONS / laps);
    assertFlat(test, before, after, MOST_SAVER_GROWTH);
    await browser.untilMoving();
    assert.deepEqual(await browser.consoleLines(), []);
  });

  it("the lab's graph and undo history are bounded", async (test) => {
    await browser.emulate();
    await browser.beforePages(test, watchMemories);
    await openFresh("lab.html?edges=wrap&columns=64&rows=48");
    const lap = async (generations) => {
      await browser.run((game, generations) => {
        const press = (action) => document.querySelector(`[data-action="${action}"]`).click();
        for (let turn = 0; turn < 220; turn++) press(turn % 2 ? "step" : "fill");
        // The list of objects is part of the page, so each lap ends on the same board.
        game.reseed(1);
        game.step(generations);
        press("step");
      }, generations);
      await browser.run(() => new Promise((resolve) => setTimeout(resolve, 900)));
      return footprint(browser);
    };
    await lap(30_000);
    const before = await lap(30_000);
    await lap(GENERATIONS / 10);
    assertFlat(test, before, await lap(GENERATIONS / 10), MOST_LAB_GROWTH);
  });
});
