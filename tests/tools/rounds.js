// `make rounds`: how rounds go. Stillness is time in which no cell differs from two generations before.
import { createHash } from "node:crypto";
import description from "../../www/generated/description.json" with { type: "json" };
import { median, printHeading, printRow } from "../bench/report.js";
import { startEngine } from "../support/engine.js";

const [PHONE, DESKTOP, LARGE] = [
  [390, 844],
  [1920, 1080],
  [3840, 2160],
];
const SPEED = 15;
/** No look changes a cell, and tiles are the quickest. */
const PAGES = { scene: "frontier", "round-length": 3600, look: "tiles" };
const OPENINGS = ["soup", "homelands", "spiral", "mirror", "colonies"];

const COLUMNS = [
  "Rounds",
  "By dominance",
  "Median minutes",
  "2.5 to 4.5 minutes",
  "The half-time leader loses",
  "Wins by colour",
  "Longest stillness",
];

/** Plays a round. `longestStill` counts generations in a row that equal the one two before. */
function playRound(engine, seed, player = () => {}) {
  engine.reseed(seed);
  let [older, old, still, longestStill] = [new Uint8Array(), new Uint8Array(), 0, 0];
  let halfTimeLeader;
  const halfTime = engine.setting("round-length") / 2;
  for (;;) {
    const end = engine.advance();
    if (engine.generation() === halfTime) halfTimeLeader = 1 + engine.census().indexOf(Math.max(...engine.census()));
    const pattern = engine.pattern();
    const { cells } = pattern;
    still = Buffer.compare(cells, older) === 0 ? still + 1 : 0;
    longestStill = Math.max(longestStill, still);
    [older, old] = [old, cells];
    if (end) return { ...end, longestStill, halfTimeLeader };
    player(pattern);
  }
}

/** A player who lands settlers on a rival's cell, picked by lot, as often as the page allows. */
function scriptedPlayer(engine, color, seed) {
  const wait = (description.launchWaitMs / 1000) * engine.setting("speed");
  const lot = (tries) => createHash("md5").update(`${seed} ${engine.generation()} ${tries}`).digest().readUInt32LE();
  let due = 0;
  return ({ cells, columns }) => {
    if (engine.generation() < due) return;
    for (let tries = 0; tries < 2000; tries++) {
      const index = lot(tries) % cells.length;
      if (!cells[index] || cells[index] === color) continue;
      if (engine.launch(index % columns, Math.floor(index / columns), color)) due = engine.generation() + wait;
      return;
    }
  };
}

/** Rows that shared seeds would share their luck too. */
let lastSeed = 0;

async function describe(screen, values, count) {
  const engine = await startEngine(...screen, values);
  const rounds = Array.from({ length: count }, () => playRound(engine, ++lastSeed));
  const percent = (matches) => `${Math.round((100 * rounds.filter(matches).length) / count)}%`;
  const minutes = ({ generation }) => generation / SPEED / 60;
  const wins = Array.from(engine.census(), (_, index) => rounds.filter(({ winner }) => winner === index + 1).length);
  return [
    count,
    percent(({ reason }) => reason === "dominance"),
    median(rounds.map(minutes)).toFixed(1),
    percent((round) => minutes(round) >= 2.5 && minutes(round) <= 4.5),
    values["round-length"] ? percent(({ winner, halfTimeLeader = winner }) => winner !== halfTimeLeader) : "",
    wins.join(" / "),
    `${(Math.max(...rounds.map(({ longestStill }) => longestStill)) / SPEED).toFixed(1)} s`,
  ];
}

printHeading("At the pages' defaults", ["Screen", "Colours", ...COLUMNS]);
for (const [screen, count] of [
  [PHONE, 200],
  [DESKTOP, 100],
  [LARGE, 25],
]) {
  for (const colors of [2, 3, 8])
    printRow([screen.join("x"), colors, ...(await describe(screen, { ...PAGES, colors }, count))]);
}
printHeading("Each opening, at 1920x1080", ["Opening", ...COLUMNS]);
for (const opening of OPENINGS) printRow([`\`${opening}\``, ...(await describe(DESKTOP, { ...PAGES, opening }, 60))]);
printHeading("Unpaced, at the element's defaults", ["Screen", ...COLUMNS]);
for (const [screen, count] of [
  [PHONE, 200],
  [DESKTOP, 40],
])
  printRow([screen.join("x"), ...(await describe(screen, {}, count))]);
printHeading("A scripted player, at the pages' defaults", ["Screen", "Rounds", "The player wins"]);
for (const [screen, count] of [
  [PHONE, 200],
  [[1280, 720], 200],
  [DESKTOP, 200],
  [LARGE, 40],
]) {
  const engine = await startEngine(...screen, PAGES);
  const wins = Array.from({ length: count }, (_, index) => 1 + (index % 3)).filter(
    (color) => playRound(engine, ++lastSeed, scriptedPlayer(engine, color, lastSeed)).winner === color,
  );
  printRow([screen.join("x"), count, `${Math.round((100 * wins.length) / count)}%`]);
}
