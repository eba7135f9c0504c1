// Golly's `bgolly` on the benchmark's soups.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { instantiateBuild, startEngine } from "../support/engine.js";
import { COLUMNS, ROWS, rate } from "./soup.js";

const { readPattern, writeRle } = await instantiateBuild("files");

/** The cells in the box round the live ones, wherever that lies. */
function liveCells(rle) {
  return Buffer.from(readPattern(Buffer.from(rle.replace(/:[TP]\d+,\d+/, ""))).pattern.cells);
}

/** What the engine makes of a file. A wide enough margin stands in for the plane. */
async function oursAfter(generations, rle) {
  const margin = 2 * generations;
  const engine = await startEngine(1, 1, { columns: COLUMNS + margin, rows: ROWS + margin, edges: "dead" });
  engine.load(readPattern(Buffer.from(rle)).pattern);
  for (let generation = 0; generation < generations; generation++) engine.step();
  return liveCells(writeRle(engine.pattern()));
}

/**
 * Checks that Golly reaches the engine's cells, and gives a function that measures its rate. Golly's
 * own clock is read, so loading and counting are left out.
 */
export async function prepareGolly(folder, cells, { name, isColored, isTorus, generations }) {
  const shown = isColored ? cells : cells.map((color) => Math.min(color, 1));
  const torus = writeRle({ columns: COLUMNS, rows: ROWS, cells: shown, rule: "B3/S23", colors: 2, edges: "wrap" });
  const rle = isTorus ? torus : torus.replace(/:T\d+,\d+/, "");
  writeFileSync(join(folder, `${name}.rle`), rle);
  if (isColored) writeFileSync(join(folder, "Immigration.rule"), rle.slice(rle.indexOf("@RULE")));

  const common = ["-a", isColored ? "RuleLoader" : "QuickLife", "-s", "./", "-m", `${generations}`, "-q"];
  const golly = (...options) =>
    execFileSync("bgolly", [...common, ...options, `${name}.rle`], { cwd: folder, encoding: "utf8", stdio: "pipe" });
  golly("-q", "-o", "end.rle");
  const reached = liveCells(readFileSync(join(folder, "end.rle"), "utf8"));
  if (!reached.equals(await oursAfter(generations, rle))) throw new Error(`${name} disagrees`);

  return () => {
    const seconds = [...golly("-b", "-i", `${generations}`).matchAll(/^([\d.e-]+) [\d,]+$/gm)].map(([, time]) => time);
    return rate(1000 * (seconds.at(-1) - seconds[0]), generations);
  };
}
