// Reading large files, and refusing monstrous ones.
import { gzipSync } from "node:zlib";
import { watchMemories } from "../support/suite.js";
import { median, noteGoal, printHeading, printRow, summary } from "./report.js";
import { boardToRle, Contestant } from "./wasm.js";

const MEGABYTE = 1 << 20;

function soupRle(side) {
  const board = new Contestant(new Uint8Array(side * side), side, "B3/S23", true);
  board.seed(1, 3);
  return boardToRle(board.cells(), side, "B3/S23", 3, true);
}

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const tree = (levels) => `[M2]\n*$\n${lines(levels - 3, (index) => `${index + 4} ${`${index + 1} `.repeat(4)}`)}`;

/** Each makes a file of about `scale` megabytes. */
const READABLE = {
  RLE: (scale) => soupRle(Math.round(1250 * Math.sqrt(scale))),
  Plaintext: (scale) => lines(1024 * scale, () => "O..".repeat(341)),
  "Life 1.06": (scale) =>
    `#Life 1.06\n${lines(120_000 * scale, (index) => `${1000 + (index % 1000)} ${100 + Math.floor(index / 1000)}`)}`,
};
const REFUSED = {
  "A huge run count": () => "x = 1, y = 1\n999999999999999o!",
  "Huge coordinates": () => "#Life 1.06\n0 0\n999999999999 999999999999\n",
  "A macrocell tree 60 levels deep": () => tree(60),
  "A macrocell tree 100,000 levels deep": () => tree(100_000),
  "A gzip of 1 GB": () => gzipSync(Buffer.alloc(1 << 30, "b")),
  "32 MB of RLE, too large only at its end": () => `x = 1, y = 1\n${lines(450_000, () => `${"ob".repeat(35)}$`)}!`,
};

async function timeLoads(browser, host, name, content, isRefused) {
  await browser.open(
    host.page(
      `<script>(${watchMemories})()</script><script type="module" src="${host.url("immigration-game.js")}"></script><immigration-game paused></immigration-game>`,
    ),
  );
  const { times, memory, refusal } = await browser.run(
    async (game, url) => {
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const result = { times: [], memory: 0 };
      for (let run = 0; run < 5; run++) {
        const start = performance.now();
        result.refusal = await game.load(bytes).catch(({ message }) => message);
        result.times.push(performance.now() - start);
        result.memory = Math.max(result.memory, window.memories.at(-1).deref()?.buffer.byteLength ?? 0);
      }
      return result;
    },
    host.add("file", content),
  );
  if (Boolean(refusal) !== isRefused) throw new Error(`${name}: ${refusal ?? "it was read"}`);
  printRow([name, (content.length / MEGABYTE).toFixed(1), summary(times), Math.ceil(memory / MEGABYTE)]);
  return { ms: median(times), memory: memory / MEGABYTE };
}

export async function benchFiles(browser, host) {
  printHeading("Files, through `load`", ["File", "Megabytes", "Milliseconds", "Reader's memory, MB"]);
  const growth = [];
  for (const [name, make] of Object.entries(READABLE)) {
    const [small, large] = [
      await timeLoads(browser, host, name, make(1), false),
      await timeLoads(browser, host, name, make(10), false),
    ];
    growth.push(large.ms / small.ms);
    if (name === "RLE") noteGoal("Loading 10 MB of RLE", large.ms, { most: 1000 }, " ms");
  }
  noteGoal("Time for ten times the input", Math.max(...growth), { most: 12 }, "x");
  const refusals = [];
  for (const [name, make] of Object.entries(REFUSED))
    refusals.push(await timeLoads(browser, host, `Refused: ${name}`, make(), true));
  noteGoal("Time to refuse", Math.max(...refusals.map(({ ms }) => ms)), { most: 1000 }, " ms");
  noteGoal("Memory to refuse", Math.max(...refusals.map(({ memory }) => memory)), { most: 256 }, " MB");
}
