// The step, against Golly and plain JavaScript.
import { plainLife } from "../support/life.js";
import { findProgram } from "../support/programs.js";
import { prepareGolly } from "./golly.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";
import { COLUMNS, GENERATIONS, prepareStep, rate, SETTLED, soupCells } from "./soup.js";

const TURNS = 5;
/** The slow peers play only this many generations. */
const FEW = 10;
const GOLLY = [
  { name: "Golly QuickLife, no colour, wrapping", isTorus: true, generations: GENERATIONS },
  { name: "Golly QuickLife, no colour, unbounded", generations: GENERATIONS },
  { name: "Golly rule table, 2 colours, wrapping", isColored: true, isTorus: true, generations: FEW },
];

async function prepareScript(work, cells) {
  const play = () => {
    const [life, start] = [plainLife(cells, COLUMNS), performance.now()];
    for (let generation = 0; generation < FEW; generation++) life.step();
    return { ms: performance.now() - start, cells: life.cells() };
  };
  const expected = await soupCells({ ...work, age: work.age + FEW });
  if (Buffer.compare(play().cells, expected)) throw new Error("Plain JavaScript disagrees");
  return () => rate(play().ms, FEW);
}

/** Each program's name, with its median rate on a soup of this age. */
async function race(browser, site, age) {
  const work = { rule: "B3/S23", colors: 2, age };
  const cells = await soupCells(work);
  const time = await prepareStep(browser, site, work, cells);
  const programs = new Map([["Immigration, 2 colours, wrapping", async () => rate(await time())]]);
  for (const peer of findProgram("bgolly") ? GOLLY : []) {
    programs.set(peer.name, await prepareGolly(browser.downloads, cells, peer));
  }
  programs.set("Plain JavaScript, 2 colours, wrapping", await prepareScript(work, cells));
  const rates = await inTurns(TURNS, [...programs.values()], (measure) => measure());
  return new Map([...programs.keys()].map((name, index) => [name, median(rates[index])]));
}

export async function benchPeers(browser, site) {
  printHeading("Beside the peers, in billions of cells a second", ["Program", "Fresh soup", "Settled soup"]);
  const [fresh, settled] = [await race(browser, site, 0), await race(browser, site, SETTLED)];
  for (const name of fresh.keys()) printRow([name, figure(fresh.get(name)), figure(settled.get(name))]);
  if (!findProgram("bgolly")) console.log("\nGolly is not installed, so it is left out.");
}
