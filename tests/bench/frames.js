// One generation and its picture, on the main thread.
import { LOOKS } from "../support/engine.js";
import { openGame } from "./game.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const CASES = [
  [1920, 1080, 8],
  [3840, 2160, 1],
];
const TURNS = 60;

async function timeFrame(game) {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  game.advance();
  // It draws when the call that changed it has finished.
  await Promise.resolve();
  return performance.now() - start;
}

/** The shader's own work is left out, as a real GPU does it off the main thread. So is the upload. */
async function timeShadedPictures(game, generation) {
  const { prototype } = WebGL2RenderingContext;
  let [pictures, totalMs] = [0, 0];
  prototype.texImage2D = () => {};
  prototype.drawArrays = () => pictures++;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request(async (time) => {
      const start = performance.now();
      callback(time);
      await Promise.resolve();
      totalMs += performance.now() - start;
    });
  game.advance(generation);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await sleep(1500);
  [pictures, totalMs] = [0, 0];
  await sleep(4000);
  return [pictures / 4, totalMs / pictures];
}

async function benchShadedPictures(browser, site) {
  printHeading("The GPU path at 1920x1080, without its upload and its shader", [
    "Look",
    "Pictures a second",
    "Mean milliseconds of the main thread",
  ]);
  await browser.emulate(1920, 1080);
  for (const look of LOOKS) {
    const values = { scene: "frontier", opening: "soup", look, renderer: "gpu", seed: 1 };
    await browser.open(site.url(`embed.html?${new URLSearchParams(values)}`));
    const [rate, ms] = await browser.run(timeShadedPictures, 300);
    printRow([`\`${look}\``, Math.round(rate), figure(ms)]);
  }
  await browser.emulate();
}

export async function benchFrames(browser, site) {
  await benchShadedPictures(browser, site);
  printHeading("A generation and its picture, in milliseconds of the main thread", ["Screen", "Cell size", "Time"]);
  for (const [width, height, cellSize] of CASES) {
    await openGame(browser, site, `seed=1 cell-size=${cellSize} style="width:${width}px;height:${height}px"`);
    const times = await inTurns(TURNS, [timeFrame], (time) => browser.run(time));
    printRow([`${width}x${height}`, cellSize, ...times.map(median).map(figure)]);
  }
}
