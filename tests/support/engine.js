// The saver's wasm in Node, with no page: for playing many rounds quickly.
import { readFileSync } from "node:fs";
import description from "../../www/generated/description.json" with { type: "json" };
import { instantiate } from "../../www/generated/engine.js";

const module = await WebAssembly.compile(readFileSync(new URL("../../www/generated/engine.wasm", import.meta.url)));
const REASONS = ["dominance", "limit", "quiet", "extinct"];

export async function startEngine(width, height, values = {}, stage = {}) {
  const { Engine } = await instantiate(module);
  const engine = new Engine(stage);
  for (const [name, value] of Object.entries(values)) {
    engine.set(
      description.settings.findIndex((spec) => spec.name === name),
      `${value}`,
      true,
      true,
    );
  }
  engine.resize(width, height, 1);
  return engine;
}

/** Plays a round. `longestStill` counts generations in a row that equal the one two before. */
export function playRound(engine, seed) {
  engine.reseed(seed);
  let [older, old, still, longestStill] = [Buffer.alloc(0), Buffer.alloc(0), 0, 0];
  for (;;) {
    const verdict = engine.advance();
    const cells = Buffer.alloc(engine.started(0) * engine.started(1));
    engine.read(cells);
    still = cells.equals(older) ? still + 1 : 0;
    longestStill = Math.max(longestStill, still);
    [older, old] = [old, cells];
    if (verdict)
      return {
        reason: REASONS[(verdict >> 4) - 1],
        winner: verdict & 15,
        generation: engine.generation(),
        longestStill,
      };
  }
}
