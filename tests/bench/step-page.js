// Runs in the page: the step, against its rivals.
import { plainLife } from "/life.js";
import { loadBench, repeat, timeRuns } from "/measure.js";

const GENERATIONS = 100;
/** Slow contestants play fewer generations of a large board: about this many cells in all. */
const SLOW_BUDGET = 1e7;

const { Contestant } = await loadBench();

function cellsAfter(generations, board, step) {
  repeat(generations, () => step(board));
  const cells = board.cells();
  board.free?.();
  return cells;
}

/** Cells a second for each run of each contestant. */
export async function race(url, work) {
  const { columns, rule } = work;
  const start = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const inWasm = () => new Contestant(start, columns, rule, true);
  const simd = (board) => board.simd();
  const few = Math.max(1, Math.min(GENERATIONS, Math.round(SLOW_BUDGET / start.length)));
  const rates = (prepare, step, generations, runs) =>
    timeRuns(prepare, (board) => repeat(generations, () => step(board)), runs).map(
      (ms) => (1000 * generations * start.length) / ms,
    );
  const result = { simd: rates(inWasm, simd, GENERATIONS), copy: rates(inWasm, (board) => board.copy(), GENERATIONS) };
  const slow = {
    scalar: [inWasm, (board) => board.scalar()],
    script: [() => plainLife(start, columns, rule), (board) => board.step()],
  };
  const expected = cellsAfter(few, inWasm(), simd);
  for (const [name, [prepare, step]] of Object.entries(slow)) {
    const reached = cellsAfter(few, prepare(), step);
    if (reached.some((cell, index) => cell !== expected[index]))
      throw new Error(`${name} disagrees on ${JSON.stringify(work)}`);
    result[name] = rates(prepare, step, few, 3);
  }
  return result;
}

/** A gun's first 3,000 generations on the largest board. */
export function raceGun(gun, width) {
  const [side, generations] = [4096, 3000];
  const cells = new Uint8Array(side * side);
  for (let y = 0; y * width < gun.length; y++) cells.set(gun.slice(y * width, (y + 1) * width), (100 + y) * side + 100);
  const times = timeRuns(
    () => new Contestant(cells, side, "B3/S23", true),
    (board) => repeat(generations, () => board.simd()),
  );
  return times.map((ms) => (1000 * generations * cells.length) / ms);
}
