// Whole frames, and what the saver costs a machine.
import description from "../../www/generated/description.json" with { type: "json" };
import { sleep } from "../support/browser.js";
import { cpuSeconds } from "./cpu.js";
import { median, noteGoal, printHeading, printRow, summary } from "./report.js";

const CASES = [
  [1920, 1080, 8],
  [1920, 1080, 1],
  [3840, 2160, 8],
  [3840, 2160, 1],
];
const CELL_SIZE = description.settings.findIndex(({ name }) => name === "cell-size");
const PARTS = ["step", "render", "draw", "whole", "full", "screenPut", "pixelPut"];
const CPU_SAMPLE_MS = 2000;

/** Percent of one core that all the browser's processes use, in each of a few samples. */
async function cpuLoad(browser, url) {
  await browser.visit(url);
  await sleep(1500);
  const samples = [];
  for (let sample = 0; sample < 3; sample++) {
    const [start, used] = [performance.now(), cpuSeconds()];
    await sleep(CPU_SAMPLE_MS);
    samples.push((1e5 * (cpuSeconds() - used)) / (performance.now() - start));
  }
  return samples;
}

function noteGoals(name, parts, pace) {
  const [step, render, draw, whole, full, screenPut] = PARTS.map((part) => median(parts[part] ?? []));
  if (name === "1920,1080,8") {
    noteGoal(`Default frame, ${pace}`, whole, { most: 1 }, " ms");
    noteGoal(`Full-resolution frame over the default frame, ${pace}`, full / whole, { least: 20 }, "x");
  } else if (name === "3840,2160,1") {
    for (const [what, put] of Object.entries({ "putting the screen": screenPut, "its own draw": draw })) {
      noteGoal(`Step and render over ${what}, 3840x2160, ${pace}`, (step + render) / put, { most: 2 }, "x");
    }
  }
}

export async function benchFrames(browser, host) {
  printHeading("Frames, in milliseconds of the main thread", [
    "Screen",
    "Cell size",
    "Pace",
    "Step",
    "Render",
    "Draw",
    "Whole",
    "Full-resolution frame",
    "Putting the screen",
    "Putting one pixel",
  ]);
  for (const frame of CASES) {
    for (const pace of ["60 Hz", "back to back"]) {
      await browser.visit(host.page(""));
      const measure = async (_, ...parameters) => (await import("/frame-page.js")).frames(...parameters);
      const parts = await browser.run(measure, ...frame, CELL_SIZE, pace === "60 Hz");
      printRow([`${frame[0]}x${frame[1]}`, frame[2], pace, ...PARTS.map((part) => summary(parts[part]))]);
      noteGoals(`${frame}`, parts, pace);
    }
  }
}

export async function benchCpu(browser, host) {
  printHeading("CPU time of all the browser's processes, in percent of one core", [
    "Screen",
    "Cell size",
    "Running",
    "Paused",
    "Blank page",
    "Blank page that asks for every frame",
  ]);
  const blanks = [host.page(""), host.page("<script>(function loop() { requestAnimationFrame(loop) })()</script>")];
  for (const [width, height, cellSize] of CASES) {
    await browser.emulate(width, height);
    const [saver, loads] = [host.url(`embed.html?seed=1&cell-size=${cellSize}`), []];
    for (const page of [saver, `${saver}&paused`, ...blanks]) loads.push(summary(await cpuLoad(browser, page)));
    printRow([`${width}x${height}`, cellSize, ...loads]);
  }
}
