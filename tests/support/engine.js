// The built wasm in Node, with no page: for playing many rounds quickly.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { rgb } from "culori";
import description from "../../www/generated/description.json" with { type: "json" };

export const LOOKS = description.settings
  .find(({ name }) => name === "look")
  .choices.filter((look) => look !== "shuffle");

/** A fresh instance of one of the wasm builds. */
export async function instantiateBuild(name) {
  const file = (extension) => new URL(`../../www/generated/${name}.${extension}`, import.meta.url);
  const { instantiate } = await import(file("js"));
  return instantiate(await WebAssembly.compile(readFileSync(file("wasm"))));
}

/** Stands in for the browser's knowledge of CSS colours. */
const CSS_COLORS = {
  resolve(text) {
    const color = rgb(text);
    return color && Uint8Array.from([color.r, color.g, color.b, color.alpha ?? 1], (share) => Math.round(255 * share));
  },
};

export async function startEngine(width, height, values = {}, ratio = 1) {
  const { SaverEngine } = await instantiateBuild("pages");
  const engine = new SaverEngine(0);
  for (const [name, value] of Object.entries(values)) {
    const fault = engine.set(name, `${value}`, CSS_COLORS);
    if (fault) throw new Error(`${name}="${value}" ${fault}`);
  }
  engine.setScreen(width, height, ratio);
  return engine;
}

/** Plays a round. `longestStill` counts generations in a row that equal the one two before. */
export function playRound(engine, seed, player = () => {}) {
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

/** A surface that keeps the last picture: its `layout`, and its `pixels` as RGBA. */
export class PictureKeeper {
  begin(layout) {
    this.layout = layout;
    const length = 4 * layout.columns * layout.rows;
    if (this.pixels?.length !== length) this.pixels = new Uint8ClampedArray(length);
  }

  putPixels(pixels, top) {
    this.pixels.set(pixels, 4 * this.layout.columns * top);
  }
}

/** A player who lands settlers on a rival's cell, picked by lot, as often as the page allows. */
export function scriptedPlayer(engine, color, seed) {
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
