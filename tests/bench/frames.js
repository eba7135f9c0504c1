// One generation and its picture, on the main thread.
import { BUILDS, openBuilds } from "./builds.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const CASES = [
  [1920, 1080, 8],
  [3840, 2160, 1],
];
const TURNS = 60;

async function timeFrame(_, build) {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  window.games[build].advance();
  // It draws when the call that changed it has finished.
  await Promise.resolve();
  return performance.now() - start;
}

export async function benchFrames(browser, site) {
  printHeading("A generation and its picture, in milliseconds of the main thread", [
    "Screen",
    "Cell size",
    "Now",
    "Release 1",
  ]);
  for (const [width, height, cellSize] of CASES) {
    await openBuilds(browser, site, `seed=1 cell-size=${cellSize} style="width:${width}px;height:${height}px"`);
    const times = await inTurns(TURNS, BUILDS, (build) => browser.run(timeFrame, build));
    printRow([`${width}x${height}`, cellSize, ...times.map(median).map(figure)]);
  }
}
