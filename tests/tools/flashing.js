// `make flashing`: prints how much of the worst area flashes, and in brackets how much would without the guard.
import description from "../../www/generated/description.json" with { type: "json" };
import { LOOKS } from "../support/engine.js";
import { dissolvingBar, finaleFlashingShare, measureFlashing, stripes } from "../support/flashing.js";

const CASES = [
  ["Defaults", {}],
  ["Two colours", { colors: 2 }],
  ["Paper", { palette: "paper" }],
  ["The camera close on a fight", { camera: "follow" }, { from: 42, framesASecond: 30 }],
  ["A solid logo on Paper, over 25 seconds", { palette: "paper" }, dissolvingBar(160)],
  ["Speed 30, cell size 40", { speed: 30, "cell-size": 40 }],
  ["Seeds, speed 30, cell size 20", { rule: "Seeds", speed: 30, "cell-size": 20 }],
  ["Stripes of period 2", {}, { pattern: stripes() }],
  ["The same, stepped by a script", {}, { pattern: stripes(), isPaused: true, onFrame: (engine) => engine.step() }],
];
/** Each seed is shown at one of the rates that the renderers have. */
const RATES = [15, 30, 60];

const percent = (share) => `${Math.round(100 * share)}%`;

async function worstShare(values, options) {
  const shares = [];
  for (const [seed, framesASecond] of RATES.entries()) {
    shares.push((await measureFlashing({ ...values, seed }, { seconds: 5, framesASecond, ...options })).share);
  }
  return percent(Math.max(...shares));
}

console.log(`| Settings | ${LOOKS.map((look) => `\`${look}\``).join(" | ")} |\n|---|${"---|".repeat(LOOKS.length)}`);
for (const [name, values, options] of CASES) {
  const row = [];
  for (const look of LOOKS) {
    const limited = await worstShare({ ...values, look }, options);
    const allowed = await worstShare({ ...values, look, flashing: "allow" }, options);
    row.push(limited === allowed ? limited : `${limited} (${allowed})`);
  }
  console.log(`| ${name} | ${row.join(" | ")} |`);
}

console.log("\n| Scene | Its start | Its finale |\n|---|---|---|");
for (const { name } of description.scenes) {
  const scene = { scene: name, seed: 0 };
  const { share } = await measureFlashing(scene, { seconds: 5, framesASecond: 60, fades: true });
  console.log(`| ${name} | ${percent(share)} | ${percent(await finaleFlashingShare(scene))} |`);
}
