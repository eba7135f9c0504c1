// Runs in the page: the step, against its rivals.
import { plainLife } from "/life.js";
import { loadBench, repeat, timeInTurns } from "/measure.js";

const GENERATIONS = 100;
/** Slow contestants play fewer generations of a large board: about this many cells in all. */
const SLOW_BUDGET = 1e7;
const OPERATIONS = 24e6;

const { Contestant, operate } = await loadBench();

function cellsAfter({ prepare, work }) {
  const board = prepare();
  work(board);
  const cells = board.cells();
  board.free?.();
  return cells;
}

function rates(contestants, runs) {
  const times = timeInTurns(Object.values(contestants), runs);
  return Object.fromEntries(
    Object.entries(contestants).map(([name, { amount }], index) => [
      name,
      times[index].map((ms) => (1000 * amount) / ms),
    ]),
  );
}

/** Cells a second for each run of each contestant, and vector operations a second beside them. */
export async function race(url, work, runs) {
  const { columns, rule } = work;
  const start = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const inWasm = () => new Contestant(start, columns, rule, true);
  const few = Math.max(1, Math.min(GENERATIONS, Math.round(SLOW_BUDGET / start.length)));
  const playing = (generations, prepare, method) => ({
    prepare,
    work: (board) => repeat(generations, () => board[method]()),
    amount: generations * start.length,
  });
  const fast = {
    simd: playing(GENERATIONS, inWasm, "simd"),
    copy: playing(GENERATIONS, inWasm, "copy"),
    operations: { work: () => operate(OPERATIONS), amount: OPERATIONS },
  };
  const slow = {
    scalar: playing(few, inWasm, "scalar"),
    script: playing(few, () => plainLife(start, columns, rule), "step"),
  };
  const expected = cellsAfter(playing(few, inWasm, "simd"));
  for (const [name, contestant] of Object.entries(slow)) {
    if (cellsAfter(contestant).some((cell, index) => cell !== expected[index]))
      throw new Error(`${name} disagrees on ${JSON.stringify(work)}`);
  }
  return { ...rates(fast, runs), ...rates(slow, 3) };
}

/** A gun's first 3,000 generations on the largest board. */
export function raceGun(gun, width) {
  const [side, generations] = [4096, 3000];
  const cells = new Uint8Array(side * side);
  for (let y = 0; y * width < gun.length; y++) cells.set(gun.slice(y * width, (y + 1) * width), (100 + y) * side + 100);
  const prepare = () => new Contestant(cells, side, "B3/S23", true);
  const work = (board) => repeat(generations, () => board.simd());
  return rates({ gun: { prepare, work, amount: generations * cells.length } }).gun;
}
