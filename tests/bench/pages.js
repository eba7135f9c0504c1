// Starting, overloading and drawing on the real pages.
import { sleep } from "../support/browser.js";
import { BUDGET, downloadSize } from "../support/download.js";
import { median, noteGoal, printHeading, printRow, summary } from "./report.js";

/** The longest task within a time, or 0 if the browser reports none: it reports those over 50 ms. */
function longestTask(browser, ms) {
  return browser.run(async (_, ms) => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    await new Promise((resolve) => setTimeout(resolve, ms));
    return Math.max(...durations);
  }, ms);
}

export async function benchPages(browser, host) {
  printHeading("Pages", ["What", "Milliseconds"]);
  await browser.emulate(1920, 1080);
  const starts = [];
  for (let run = 0; run < 7; run++) {
    await browser.visit(host.page('<immigration-game style="height:100vh"></immigration-game>'));
    starts.push(
      await browser.run(async (game, script) => {
        const start = performance.now();
        await import(script);
        await game.ready;
        return performance.now() - start;
      }, host.url("immigration-game.js")),
    );
  }
  printRow(["From asking for the script to the first picture, 1920x1080", summary(starts)]);
  noteGoal("First picture", median(starts), { most: 100 }, " ms");
  noteGoal("Element with wasm, gzipped", downloadSize(), { most: BUDGET }, " bytes");

  const overloads = [
    ["saver, 3840x2160 at cell size 1", [3840, 2160], "embed.html?cell-size=1&colors=8&speed=1000"],
    ["lab, a 4096x4096 soup", [1920, 1080], "lab.html?columns=4096&rows=4096&seed=1&speed=1000&paused=0"],
  ];
  for (const [name, size, page] of overloads) {
    await browser.emulate(...size);
    await browser.open(host.url(page));
    await browser.run((game) => game.play());
    await sleep(1000);
    const tasks = await longestTask(browser, 4000);
    printRow([`Longest task at speed 1000: ${name}`, tasks ? Math.round(tasks) : "under 50"]);
    noteGoal(`Longest task (0 if none passed 50 ms): ${name}`, tasks, { most: 50 }, " ms");
  }

  await browser.open(host.url("lab.html?columns=4096&rows=4096"));
  const strokes = await browser.run(async () => {
    const board = document.querySelector(".board");
    board.setPointerCapture = () => {};
    const send = async (type, step) => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      await board.dispatchEvent(new PointerEvent(type, { clientX: 600 + 5 * step, clientY: 300 + 3 * step }));
      return performance.now() - start;
    };
    const times = [await send("pointerdown", 0)];
    for (let step = 1; step < 60; step++) times.push(await send("pointermove", step));
    return times;
  });
  printRow(["One move of a stroke, with its picture, on 4096x4096", summary(strokes)]);
}
