// `make rounds`: how rounds go at the default settings. Prints the table in `docs/rules.md`.
import { playRound, startEngine } from "../support/engine.js";

const SCREENS = [
  [1920, 1080, 20],
  [1920, 1080, 100],
  [390, 844, 200],
  [320, 180, 200],
];
const DEFAULT_SPEED = 15;

console.log(
  "| Screen | Seeds | By dominance | At the limit | Other | Wins by colour | Median length | Longest stillness |",
);
console.log("|---|---|---|---|---|---|---|---|");
for (const [width, height, seeds] of SCREENS) {
  const engine = await startEngine(width, height);
  const rounds = Array.from({ length: seeds }, (_, index) => playRound(engine, index + 1));
  const count = (matches) => rounds.filter(matches).length;
  const [dominance, limit] = ["dominance", "limit"].map((wanted) => count(({ reason }) => reason === wanted));
  const wins = [1, 2, 3].map((color) => count(({ winner }) => winner === color)).join(" / ");
  const median = rounds.map(({ generation }) => generation).sort((a, b) => a - b)[seeds >> 1];
  const still = Math.max(...rounds.map(({ longestStill }) => longestStill)) / DEFAULT_SPEED;
  const cells = [
    `${width}x${height}`,
    `1 to ${seeds}`,
    dominance,
    limit,
    seeds - dominance - limit,
    wins,
    median.toLocaleString("en"),
    `${still.toFixed(1)} s`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
