// Golly's `bgolly` on the benchmark's soups.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardToRle, Contestant, PatternFile } from "./wasm.js";

const GENERATIONS = 100;
/** The rule table is slow, and plays about this many cells of a large board. */
const TABLE_BUDGET = 2e7;
const RUNS = 3;
/** The project's largest board. */
const MOST_CELLS = 1 << 24;

function liveCells(rle) {
  const pattern = new PatternFile(Buffer.from(rle.replace(/:[TP]\d+,\d+/, "")));
  const cells = Buffer.from(pattern.cells());
  pattern.free();
  return cells;
}

function oursAfter(generations, cells, columns, rule, wrap) {
  const board = new Contestant(cells, columns, rule, wrap);
  for (let generation = 0; generation < generations; generation++) board.simd();
  const reached = board.cells();
  board.free();
  return liveCells(boardToRle(reached, columns, rule, 2, wrap));
}

function padded(cells, columns, margin) {
  const wide = new Uint8Array((columns + 2 * margin) * (cells.length / columns + 2 * margin));
  for (let y = 0; y * columns < cells.length; y++)
    wide.set(cells.subarray(y * columns, (y + 1) * columns), (y + margin) * (columns + 2 * margin) + margin);
  return wide;
}

/** Cells a second for each run. Golly's own clock is read, so loading and counting are left out. */
function race(folder, rle, area, generations, algorithm, expected) {
  writeFileSync(join(folder, "start.rle"), rle);
  const golly = (...options) =>
    execFileSync("bgolly", ["-a", algorithm, "-s", "./", "-m", `${generations}`, ...options, "start.rle"], {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
    });
  if (expected) {
    golly("-q", "-q", "-o", "end.rle");
    if (!liveCells(readFileSync(join(folder, "end.rle"), "utf8")).equals(expected))
      throw new Error(`Golly's ${algorithm} disagrees`);
  }
  return Array.from({ length: RUNS }, () => {
    const times = [...golly("-b", "-q", "-i", `${generations}`).matchAll(/^([\d.e-]+) [\d,]+$/gm)].map(([, seconds]) =>
      Number(seconds),
    );
    return (area * generations) / (times.at(-1) - times[0]);
  });
}

/** `cells` is a soup of two colours. */
export function raceGolly(folder, cells, { columns, rule }) {
  const plain = cells.map((color) => Math.min(color, 1));
  const torus = boardToRle(plain, columns, rule, 2, true);
  const open = padded(plain, columns, GENERATIONS);
  const result = {
    torus: race(
      folder,
      torus,
      cells.length,
      GENERATIONS,
      "QuickLife",
      oursAfter(GENERATIONS, plain, columns, rule, true),
    ),
    // The largest board leaves the engine no margin to stand in for a plane, so that one run is unchecked.
    plane: race(
      folder,
      torus.replace(/:T\d+,\d+/, ""),
      cells.length,
      GENERATIONS,
      "QuickLife",
      open.length <= MOST_CELLS && oursAfter(GENERATIONS, open, columns + 2 * GENERATIONS, rule, false),
    ),
  };
  if (rule !== "B3/S23") return result;
  const colored = boardToRle(cells, columns, rule, 2, true);
  const few = Math.min(GENERATIONS, Math.ceil(TABLE_BUDGET / cells.length));
  writeFileSync(join(folder, "Immigration.rule"), colored.slice(colored.indexOf("@RULE")));
  return {
    ...result,
    table: race(folder, colored, cells.length, few, "RuleLoader", oursAfter(few, cells, columns, rule, true)),
  };
}
