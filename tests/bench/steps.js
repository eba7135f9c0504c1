// The step, in more colours and under another rule.
import { figure, inTurns, median, printHeading, printRow } from "./report.js";
import { prepareStep, rate, soupCells } from "./soup.js";

const TURNS = 31;
const WORK = [
  { rule: "B3/S23", colors: 3, age: 0 },
  { rule: "B3/S23", colors: 8, age: 0 },
  { rule: "B36/S23", colors: 3, age: 0 },
  { rule: "B36/S23", colors: 8, age: 0 },
];

export async function benchSteps(browser, site) {
  printHeading("The step, in billions of cells a second", ["Rule", "Colours", "Fresh soup"]);
  for (const work of WORK) {
    const time = await prepareStep(browser, site, work, await soupCells(work));
    const [times] = await inTurns(TURNS, [time], () => time());
    printRow([work.rule, work.colors, figure(rate(median(times)))]);
  }
}
