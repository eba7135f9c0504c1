// The step, against release 1's.
import { BUILDS } from "./builds.js";
import { figure, inTurns, median, printHeading, printRow, ratio } from "./report.js";
import { prepareStep, rate, soupCells } from "./soup.js";

const TURNS = 31;
const WORK = [
  { rule: "B3/S23", colors: 3, age: 0 },
  { rule: "B3/S23", colors: 8, age: 0 },
  { rule: "B36/S23", colors: 3, age: 0 },
  { rule: "B36/S23", colors: 8, age: 0 },
];

export async function benchSteps(browser, site) {
  printHeading("The step, in billions of cells a second", [
    "Rule",
    "Colours",
    "Now",
    "Release 1",
    "Now over release 1",
  ]);
  for (const work of WORK) {
    const time = await prepareStep(browser, site, work, await soupCells(work));
    const rates = await inTurns(TURNS, BUILDS, async (build) => rate(await time(build)));
    const agree = await browser.run(() => {
      const [one, other] = Object.values(window.games).map((game) => game.getCells());
      return one.every((color, index) => color === other[index]);
    });
    if (!agree) throw new Error(`The builds disagree on ${JSON.stringify(work)}`);
    printRow([work.rule, work.colors, ...rates.map(median).map(figure), ratio(...rates)]);
  }
}
