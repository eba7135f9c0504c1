// Reading a large file, and refusing a monstrous one.
import { gzipSync } from "node:zlib";
import { instantiateBuild, startEngine } from "../support/engine.js";
import { openGame } from "./game.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const TURNS = 5;

async function soupRle() {
  const engine = await startEngine(1, 1, { columns: 3950, rows: 3950, seed: 1 });
  return (await instantiateBuild("files")).writeRle(engine.pattern());
}

const FILES = [
  { name: "10 MB of RLE, read", make: soupRle, isRefused: false },
  { name: "A gzip of 1 GB, refused", make: () => gzipSync(Buffer.alloc(1 << 30, "b")), isRefused: true },
];

async function timeLoad(game, url) {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const start = performance.now();
  const refusal = await game.load(bytes).catch(({ message }) => message);
  return { ms: performance.now() - start, refusal };
}

export async function benchFiles(browser, site) {
  printHeading("Files through `load`, in milliseconds", ["File", "Time"]);
  await openGame(browser, site, "");
  for (const { name, make, isRefused } of FILES) {
    const url = site.add("file", await make());
    const times = await inTurns(TURNS, [url], async () => {
      const { ms, refusal } = await browser.run(timeLoad, url);
      if (/too large/.test(refusal) !== isRefused) throw new Error(`${name}: ${refusal ?? "it was read"}`);
      return ms;
    });
    printRow([name, ...times.map(median).map(figure)]);
  }
}
