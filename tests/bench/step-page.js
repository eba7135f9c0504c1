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

async function fetchWork(url, { columns, rule }) {
  const start = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const inWasm = () => new Contestant(start, columns, rule, true);
  const playing = (generations, method, prepare = inWasm) => ({
    prepare,
    work: (board) => repeat(generations, () => board[method]()),
    amount: generations * start.length,
  });
  return { start, playing };
}

/** Cells a second for each run of the step and of the copy, and vector operations a second. */
export async function raceLimits(url, work, runs) {
  const { playing } = await fetchWork(url, work);
  const operations = { work: () => operate(OPERATIONS), amount: OPERATIONS };
  return rates({ simd: playing(GENERATIONS, "simd"), copy: playing(GENERATIONS, "copy"), operations }, runs);
}

/** Cells a second for each run of the slow rivals, which must reach the same cells as the step. */
export async function raceRivals(url, work) {
  const { start, playing } = await fetchWork(url, work);
  const few = Math.max(1, Math.min(GENERATIONS, Math.round(SLOW_BUDGET / start.length)));
  const rivals = {
    scalar: playing(few, "scalar"),
    script: playing(few, "step", () => plainLife(start, work.columns, work.rule)),
  };
  const expected = cellsAfter(playing(few, "simd"));
  for (const [name, rival] of Object.entries(rivals)) {
    if (cellsAfter(rival).some((cell, index) => cell !== expected[index]))
      throw new Error(`${name} disagrees on ${JSON.stringify(work)}`);
  }
  return rates(rivals, 3);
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
