// `make flashing`: prints the table in `docs/accessibility.md`.
import description from "../../www/generated/description.json" with { type: "json" };
import { flashingShare } from "../support/flashing.js";

const { safeSpeed, lifeSpeed, lifeCellSize } = description.flashing;
const CASES = [
  ["Defaults", {}],
  ...description.presets.map(({ name, values }) => [name, values]),
  [`Speed ${lifeSpeed}, cell size ${lifeCellSize}`, { speed: lifeSpeed, "cell-size": lifeCellSize }],
  [`Speed ${safeSpeed}, cell size 40, Seeds`, { speed: safeSpeed, "cell-size": 40, rule: "Seeds" }],
  ["Speed 30 (warned of)", { speed: 30 }],
  ["Cell size 40 (warned of)", { "cell-size": 40 }],
  ["Seeds (warned of)", { rule: "Seeds" }],
];

console.log("| Settings | Worst share that flashes |\n|---|---|");
for (const [name, values] of CASES) {
  let worst = 0;
  for (const seed of [1, 2, 3, 4, 5]) worst = Math.max(worst, await flashingShare({ ...values, seed }, 20));
  console.log(`| ${name} | ${Math.round(100 * worst)}% |`);
}
