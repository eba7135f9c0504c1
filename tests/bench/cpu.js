// What it costs to leave the saver running.
import { sleep } from "../support/browser.js";
import { cpuSeconds } from "./processes.js";
import { inTurns, median, printHeading, printRow } from "./report.js";

/** The screen, and the generation that the sample starts from. */
const CASES = [
  [1920, 1080, 900],
  [1920, 1080, 0],
  [3840, 2160, 900],
];
const TURNS = 3;
const [STARTING_MS, SAMPLE_MS] = [1200, 2500];

/** The page's defaults, playing the round that the other does. */
const SAME_ROUND = { scene: "frontier", opening: "soup", "round-length": 0 };
const CONTESTANTS = {
  "`tiles`": "embed.html?seed=1",
  "The page's default, `glow`": `embed.html?seed=1&${new URLSearchParams(SAME_ROUND)}`,
};

/** Each picture starts by putting its top row. */
function countPictures(game, generation) {
  game.advance(generation);
  const { prototype } = CanvasRenderingContext2D;
  const { putImageData } = prototype;
  window.pictures = 0;
  prototype.putImageData = function (image, left, top) {
    if (top === 0 && this.canvas === game.shadowRoot.querySelector("canvas")) window.pictures++;
    putImageData.call(this, image, left, top);
  };
}

/** The percent of one core that all the browser's processes use, and what they show for it in a second. */
async function sample(browser, url, generation) {
  await browser.open(url);
  await browser.run(countPictures, generation);
  await sleep(STARTING_MS);
  const counts = () => browser.run((game) => [performance.now(), window.pictures, game.generation]);
  const before = await counts();
  const [start, used] = [performance.now(), cpuSeconds()];
  await sleep(SAMPLE_MS);
  const load = (1e5 * (cpuSeconds() - used)) / (performance.now() - start);
  const [ms, pictures, generations] = (await counts()).map((count, index) => count - before[index]);
  const width = await browser.run((game) => game.shadowRoot.querySelector("canvas").width);
  return { load, pictures: (1000 * pictures) / ms, generations: (1000 * generations) / ms, width };
}

export async function benchCpu(browser, site) {
  printHeading("All the browser's processes", [
    "Screen",
    "From generation",
    "Look",
    "Percent of one core",
    "Pictures a second",
    "Generations a second",
    "Pixels across",
  ]);
  for (const [width, height, generation] of CASES) {
    await browser.emulate(width, height);
    const pages = Object.values(CONTESTANTS).map((page) => site.url(page));
    const samples = await inTurns(TURNS, pages, (url) => sample(browser, url, generation));
    const all = (index, key) => samples[index].map((sample) => sample[key]);
    Object.keys(CONTESTANTS).forEach((name, index) => {
      const [load, ...shown] = Object.keys(samples[0][0]).map((key) => Math.round(median(all(index, key))));
      printRow([`${width}x${height}`, generation, name, load, ...shown]);
    });
  }
  await browser.emulate();
}
