// What it costs to leave the saver running.
import { sleep } from "../support/browser.js";
import { BUILDS } from "./builds.js";
import { cpuSeconds } from "./processes.js";
import { inTurns, median, printHeading, printRow } from "./report.js";

const SCREENS = [
  [1920, 1080],
  [3840, 2160],
];
const TURNS = 3;
const [STARTING_MS, SAMPLE_MS] = [800, 1700];

/** Percent of one core that all the browser's processes use. */
async function cpuLoad(browser, url) {
  await browser.visit(url);
  await sleep(STARTING_MS);
  const [start, used] = [performance.now(), cpuSeconds()];
  await sleep(SAMPLE_MS);
  return (1e5 * (cpuSeconds() - used)) / (performance.now() - start);
}

export async function benchCpu(browser, site) {
  printHeading("All the browser's processes, in percent of one core", [
    "Screen",
    "Now",
    "Release 1",
    "Paused",
    "A blank page that asks for every frame",
  ]);
  const [now, released] = BUILDS.map((build) => `${site.origin}/${build}/embed.html?seed=1`);
  const blank = site.page("<script>(function loop() { requestAnimationFrame(loop) })()</script>");
  for (const [width, height] of SCREENS) {
    await browser.emulate(width, height);
    const loads = await inTurns(TURNS, [now, released, `${now}&paused`, blank], (url) => cpuLoad(browser, url));
    printRow([`${width}x${height}`, ...loads.map(median).map(Math.round)]);
  }
  await browser.emulate();
}
