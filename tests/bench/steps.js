// The step against its rivals.
import description from "../../www/generated/description.json" with { type: "json" };
import { findProgram } from "../support/programs.js";
import { raceGolly } from "./golly.js";
import { median, noteGoal, printHeading, printRow, summary } from "./report.js";
import { Contestant, PatternFile } from "./wasm.js";

const SIZES = [
  [240, 135],
  [1920, 1080],
  [4096, 4096],
];
const [LIFE, OTHER_RULE] = ["B3/S23", "B36/S23"];
const GIGA = 1e9;
const LANES = 16;
/** The rows that the goals rest on are run more often than the rest. */
const [GOAL_RUNS, RUNS] = [31, 5];

function soup({ columns, rows, colors, rule, age }) {
  const board = new Contestant(new Uint8Array(columns * rows), columns, rule, true);
  board.seed(1, colors);
  for (let generation = 0; generation < age; generation++) board.simd();
  const cells = board.cells();
  board.free();
  return cells;
}

export async function benchSteps(browser, host) {
  const hasGolly = findProgram("bgolly");
  printHeading("Step, in billions of cells a second", [
    "Board",
    "Rule",
    "From generation",
    "Colours",
    "SIMD",
    "Copy",
    "Cost in copies",
    "Cost in operations",
    "Scalar",
    "JavaScript",
    "Golly torus",
    "Golly plane",
    "Golly table",
  ]);
  const results = [];
  const works = SIZES.flatMap(([columns, rows]) =>
    [LIFE, OTHER_RULE].flatMap((rule) =>
      [0, 3000].flatMap((age) => [2, 3, 4, 8].map((colors) => ({ columns, rows, rule, age, colors }))),
    ),
  );
  for (const work of works) {
    const cells = soup(work);
    const url = host.add("soup", cells);
    const runs = work.age === 0 && work.columns === 1920 ? GOAL_RUNS : RUNS;
    const race = async (_, ...parameters) => (await import("/step-page.js")).race(...parameters);
    const rates = await browser.run(race, url, work, runs);
    if (hasGolly && work.colors === 2) Object.assign(rates, raceGolly(browser.downloads, cells, work));
    const medians = Object.fromEntries(Object.entries(rates).map(([name, samples]) => [name, median(samples)]));
    results.push({ ...work, ...medians });
    const [simd, copy, ...rivals] = ["simd", "copy", "scalar", "script", "torus", "plane", "table"].map((name) =>
      summary(rates[name], GIGA),
    );
    printRow([
      `${work.columns}x${work.rows}`,
      work.rule,
      work.age,
      work.colors,
      simd,
      copy,
      (medians.copy / medians.simd).toFixed(1),
      ((LANES * medians.operations) / medians.simd).toFixed(0),
      ...rivals,
    ]);
  }

  const entry = description.library.flatMap(({ entries }) => entries).find(({ name }) => name === "Gosper glider gun");
  const gun = new PatternFile(Buffer.from(entry.file));
  const sparse = await browser.run(
    async (_, ...gun) => (await import("/step-page.js")).raceGun(...gun),
    [...gun.cells()],
    gun.width(),
  );
  printRow(["4096x4096, a gun", LIFE, 0, 1, summary(sparse, GIGA), ...Array(8).fill("")]);
  if (!hasGolly) console.log("\nGolly is not installed, so its columns are empty.");
  noteGoals(
    results.filter(({ age }) => age === 0),
    median(sparse),
  );
}

function noteGoals(fresh, sparse) {
  const find = (columns, rule, colors) =>
    fresh.find((work) => work.columns === columns && work.rule === rule && work.colors === colors);
  const hd = (rule, colors) => find(1920, rule, colors);
  const cost = (rule, colors) => Math.max(...colors.map((count) => hd(rule, count).copy / hd(rule, count).simd));
  noteGoal("SIMD over scalar, 1920x1080, 3 colours", hd(LIFE, 3).simd / hd(LIFE, 3).scalar, { least: 15 }, "x");
  for (const colors of [2, 3]) {
    noteGoal(`Step over copy, 1920x1080, ${colors} colours`, cost(LIFE, [colors]), { most: 5 }, "x");
    const { torus, plane } = hd(LIFE, 2);
    if (torus)
      noteGoal(
        `Speed over QuickLife's best, ${colors} colours`,
        hd(LIFE, colors).simd / Math.max(torus, plane),
        { least: 1 },
        "x",
      );
  }
  noteGoal("Step over copy, 4 to 8 colours", cost(LIFE, [4, 8]), { most: 10 }, "x");
  for (const colors of [3, 8]) {
    noteGoal(`Step over copy, ${OTHER_RULE}, ${colors} colours`, cost(OTHER_RULE, [colors]), { most: 10 }, "x");
  }
  const largest = fresh.filter(({ columns }) => columns === 4096);
  noteGoal(
    "Cost a cell, 4096x4096 over 1920x1080",
    Math.max(...largest.map(({ rule, colors, simd }) => hd(rule, colors).simd / simd)),
    { most: 1.5 },
    "x",
  );
  noteGoal("A gun's rate over a fresh soup's", sparse / find(4096, LIFE, 2).simd, { least: 50 }, "x");
}
