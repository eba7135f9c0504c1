// The work that every step is timed on: a 30% soup on a torus, fresh or settled.
import { startEngine } from "../support/engine.js";
import { openGame } from "./game.js";

export const [COLUMNS, ROWS] = [1920, 1080];
export const GENERATIONS = 100;
/** The generation by which a soup has mostly settled. */
export const SETTLED = 3000;

/** Billions of cells a second. */
export function rate(ms, generations = GENERATIONS) {
  return (COLUMNS * ROWS * generations) / ms / 1e6;
}

/** The cells of a soup at an age. */
export async function soupCells({ colors, rule, age }) {
  const engine = await startEngine(1, 1, { columns: COLUMNS, rows: ROWS, colors, rule, seed: 1, territory: "off" });
  for (let generation = 0; generation < age; generation++) engine.step();
  return engine.pattern().cells;
}

/** Gives a function that times the element's `step` from these cells, in milliseconds. */
export async function prepareStep(browser, site, { colors, rule }, cells) {
  await openGame(browser, site, `columns=${COLUMNS} rows=${ROWS} colors=${colors} rule=${rule} territory=off`);
  await browser.run(
    async (_, url) => {
      window.cells = new Uint8Array(await (await fetch(url)).arrayBuffer());
    },
    site.add("cells", cells),
  );
  const time = (game, generations) => {
    game.setCells(window.cells);
    const start = performance.now();
    game.step(generations);
    return performance.now() - start;
  };
  return () => browser.run(time, GENERATIONS);
}
