// A long life in a short time. `make soak` plays ten million generations.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "../support/browser.js";
import { finishRound, shown } from "../support/contest.js";
import { footprint, wasmInUse, watchMemories } from "../support/memory.js";
import { useBrowser } from "../support/suite.js";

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
const MOST_GROWTH = { wasmInUse: 2 ** 17, heap: 2 ** 20, nodes: 10, listeners: 0 };
/** The lab's laps all need as much, so the size of its memories must stay flat too. */
const MOST_LAB_GROWTH = { ...MOST_GROWTH, wasm: 2 ** 18 };
/** With no leak, the saver's random laps add up to 15 of the browser's own nodes. */
const MOST_SAVER_GROWTH = { ...MOST_GROWTH, nodes: 20 };
/** A ceiling on the size of a page's wasm memories, free bytes and all. The saver's reach about 10 MB. */
const MOST_WASM = 12 * 2 ** 20;

describe("a week in minutes", () => {
  const { browser, openFresh } = useBrowser();

  const measure = async () => ({ ...(await footprint(browser)), wasmInUse: await wasmInUse(browser) });

  function assertFlat(test, before, after, mostGrowth) {
    test.diagnostic(`before ${JSON.stringify(before)}, after ${JSON.stringify(after)}`);
    assert.ok(before.wasmInUse > 0, "no wasm was watched");
    for (const [name, most] of Object.entries(mostGrowth)) {
      assert.ok(after[name] - before[name] <= most, `${name} grew from ${before[name]} to ${after[name]}`);
    }
    assert.ok(after.wasm <= MOST_WASM, `wasm grew to ${after.wasm}`);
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
      // The bytes in use can be compared only if each lap ends in the same state.
      await browser.run((game) => {
        // This seed's look is tiles. The other looks keep the room that the rounds before them needed.
        game.reseed(2);
        // The flash guard may still hold a blend of the fast round, and this drops it.
        for (const flashing of ["allow", "limit"]) game.flashing = flashing;
      });
    };
    await lap(40_000);
    await lap(40_000);
    const before = await measure();
    for (let played = 0; played < laps; played++) await lap(GENERATIONS / laps);
    assertFlat(test, before, await measure(), MOST_SAVER_GROWTH);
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
    };
    await lap(30_000);
    await lap(30_000);
    const before = await measure();
    await lap(GENERATIONS / 10);
    await lap(GENERATIONS / 10);
    assertFlat(test, before, await measure(), MOST_LAB_GROWTH);
  });
});
