// Whole frames, and what the saver costs a machine.
import description from "../../www/generated/description.json" with { type: "json" };
import { sleep } from "../support/browser.js";
import { cpuSeconds } from "./cpu.js";
import { median, noteGoal, printHeading, printRow, summary } from "./report.js";

const CASES = [[1920, 1080, 8], [1920, 1080, 1], [3840, 2160, 8], [3840, 2160, 1]];
const CELL_SIZE = description.settings.findIndex(({ name }) => name === "cell-size");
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

export async function benchFrames(browser, host) {
  printHeading("Frames, in milliseconds of the main thread", ["Screen", "Cell size", "Step", "Render", "Draw", "Whole", "Full-resolution frame", "CPU %, running", "CPU %, paused", "CPU %, blank page"]);
  for (const [width, height, cellSize] of CASES) {
    await browser.emulate(width, height);
    await browser.visit(host.page(""));
    const parts = await browser.run(async (_, ...parameters) => (await import("/frame-page.js")).frames(...parameters), width, height, cellSize, CELL_SIZE);
    const page = host.url(`embed.html?seed=1&cell-size=${cellSize}`);
    const loads = [await cpuLoad(browser, page), await cpuLoad(browser, `${page}&paused`), await cpuLoad(browser, host.page(""))];
    printRow([`${width}x${height}`, cellSize, ...[parts.step, parts.render, parts.draw, parts.whole, parts.full, ...loads].map((samples) => summary(samples))]);
    const [step, render, draw, whole, full] = ["step", "render", "draw", "whole", "full"].map((part) => median(parts[part]));
    if (width === 1920 && cellSize === 8) {
      noteGoal("Default frame", whole, { most: 1 }, " ms");
      noteGoal("Full-resolution frame over the default frame", full / whole, { least: 20 }, "x");
    } else if (width === 3840 && cellSize === 1) {
      noteGoal("Step and render over putImageData, 3840x2160", (step + render) / draw, { most: 2 }, "x");
    }
  }
}
