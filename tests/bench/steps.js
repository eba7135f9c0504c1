// The step against its rivals.
import description from "../../www/generated/description.json" with { type: "json" };
import { findProgram } from "../support/programs.js";
import { raceGolly } from "./golly.js";
import { figure, median, noteGoal, printHeading, printRow, summary } from "./report.js";
import { Contestant, PatternFile } from "./wasm.js";

const SIZES = [
  [240, 135],
  [1920, 1080],
  [4096, 4096],
];
const [LIFE, OTHER_RULE] = ["B3/S23", "B36/S23"];
const COLORS = [2, 3, 4, 8];
const GIGA = 1e9;
const LANES = 16;
/** A shared machine is slow for seconds at a time, so each row's runs are spread over several passes. */
const PASSES = 7;
const best = (rates) => Math.max(...rates);

function soup({ columns, rows, colors, rule, age }) {
  const board = new Contestant(new Uint8Array(columns * rows), columns, rule, true);
  board.seed(1, colors);
  for (let generation = 0; generation < age; generation++) board.simd();
  const cells = board.cells();
  board.free();
  return cells;
}

function race(browser, name, ...parameters) {
  const call = async (_, name, ...parameters) => (await import("/step-page.js"))[name](...parameters);
  return browser.run(call, name, ...parameters);
}

/** Each piece of work, with the rate of each contestant in each of its runs. */
async function raceSoups(browser, host) {
  const works = SIZES.flatMap(([columns, rows]) =>
    [LIFE, OTHER_RULE].flatMap((rule) =>
      [0, 3000].flatMap((age) => COLORS.map((colors) => ({ columns, rows, rule, age, colors }))),
    ),
  );
  const results = [];
  for (const work of works) {
    const cells = soup(work);
    const url = host.add(`soup-${results.length}`, cells);
    const rates = { simd: [], copy: [], operations: [], ...(await race(browser, "raceRivals", url, work)) };
    if (findProgram("bgolly") && work.colors === 2) Object.assign(rates, raceGolly(browser.downloads, cells, work));
    results.push({ work, url, rates });
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { work, url, rates } of results) {
      const more = await race(browser, "raceLimits", url, work, work.columns === 4096 ? 1 : 5);
      for (const [name, samples] of Object.entries(more)) rates[name].push(...samples);
    }
  }
  return results;
}

function raceGun(browser) {
  const entry = description.library.flatMap(({ entries }) => entries).find(({ name }) => name === "Gosper glider gun");
  const gun = new PatternFile(Buffer.from(entry.file));
  return race(browser, "raceGun", [...gun.cells()], gun.width());
}

export async function benchSteps(browser, host) {
  printHeading("Step, in billions of cells a second", [
    "Board",
    "Rule",
    "From generation",
    "Colours",
    "SIMD",
    "At best",
    "Copy",
    "Cost in copies",
    "Cost in operations",
    "Scalar",
    "JavaScript",
    "Golly torus",
    "Golly plane",
    "Golly table",
  ]);
  const [results, gun] = [await raceSoups(browser, host), await raceGun(browser)];
  for (const { work, rates } of results) {
    const { simd, copy, operations } = rates;
    printRow([
      `${work.columns}x${work.rows}`,
      work.rule,
      work.age,
      work.colors,
      summary(simd, GIGA),
      figure(best(simd) / GIGA),
      summary(copy, GIGA),
      (median(copy) / median(simd)).toFixed(1),
      ((LANES * best(operations)) / best(simd)).toFixed(0),
      ...["scalar", "script", "torus", "plane", "table"].map((name) => summary(rates[name], GIGA)),
    ]);
  }
  printRow(["4096x4096, a gun", LIFE, 0, 1, summary(gun, GIGA), figure(best(gun) / GIGA), ...Array(8).fill("")]);
  if (!findProgram("bgolly")) console.log("\nGolly is not installed, so its columns are empty.");
  noteGoals(
    results.filter(({ work }) => work.age === 0),
    gun,
  );
}

function noteGoals(fresh, gun) {
  const find = (columns, rule, colors) =>
    fresh.find(({ work }) => work.columns === columns && work.rule === rule && work.colors === colors).rates;
  const noteRatio = (what, over, under, goal) =>
    noteGoal(what, median(over) / median(under), goal, "x", best(over) / best(under));
  const noteCopies = (rule, colors, most) => {
    const { copy, simd } = find(1920, rule, colors);
    noteRatio(`Step over copy, 1920x1080, ${rule}, ${colors} colours`, copy, simd, { most });
  };

  const [two, three] = [2, 3].map((colors) => find(1920, LIFE, colors));
  noteRatio("SIMD over scalar, 1920x1080, 3 colours", three.simd, three.scalar, { least: 15 });
  for (const edge of two.torus ? ["torus", "plane"] : []) {
    for (const colors of [2, 3]) {
      const what = `SIMD in ${colors} colours over QuickLife on the ${edge}, 1920x1080`;
      noteRatio(what, find(1920, LIFE, colors).simd, two[edge], { least: 1 });
    }
  }
  for (const colors of COLORS) noteCopies(LIFE, colors, colors <= 3 ? 5 : 10);
  for (const colors of COLORS) noteCopies(OTHER_RULE, colors, 10);
  for (const rule of [LIFE, OTHER_RULE]) {
    for (const colors of COLORS) {
      const [small, large] = [1920, 4096].map((columns) => find(columns, rule, colors).simd);
      noteRatio(`Cost a cell, 4096x4096 over 1920x1080, ${rule}, ${colors} colours`, small, large, { most: 1.5 });
    }
  }
  noteRatio("A gun's rate over a fresh soup's", gun, find(4096, LIFE, 2).simd, { least: 50 });
}
