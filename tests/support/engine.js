// The built wasm in Node, with no page: for playing many rounds quickly.
import { readFileSync } from "node:fs";

/** A fresh instance of one of the wasm builds. */
export async function instantiateBuild(name) {
  const file = (extension) => new URL(`../../www/generated/${name}.${extension}`, import.meta.url);
  const { instantiate } = await import(file("js"));
  return instantiate(await WebAssembly.compile(readFileSync(file("wasm"))));
}

const NO_CSS_COLORS = { resolve: () => undefined };

export async function startEngine(width, height, values = {}) {
  const { SaverEngine } = await instantiateBuild("saver");
  const engine = new SaverEngine(0);
  for (const [name, value] of Object.entries(values)) {
    const fault = engine.set(name, `${value}`, NO_CSS_COLORS);
    if (fault) throw new Error(`${name}="${value}" ${fault}`);
  }
  engine.setScreen(width, height, 1);
  return engine;
}

/** Plays a round. `longestStill` counts generations in a row that equal the one two before. */
export function playRound(engine, seed) {
  engine.reseed(seed);
  let [older, old, still, longestStill] = [new Uint8Array(), new Uint8Array(), 0, 0];
  for (;;) {
    const end = engine.advance();
    const { cells } = engine.pattern();
    still = Buffer.compare(cells, older) === 0 ? still + 1 : 0;
    longestStill = Math.max(longestStill, still);
    [older, old] = [old, cells];
    if (end) return { ...end, longestStill };
  }
}

/** A renderer that keeps the last picture: its `layout`, and its `layers` as RGBA, cells first. */
export class PictureKeeper {
  begin(layout) {
    this.layout = layout;
    const blank = () => new Uint8ClampedArray(4 * layout.width * layout.height);
    this.layers = Array.from({ length: layout.isTiled ? 2 : 1 }, blank);
  }

  putCells(pixels, top) {
    this.layers[0].set(pixels, 4 * this.layout.width * top);
  }

  putTerritory(pixels, top) {
    this.layers[1].set(pixels, 4 * this.layout.width * top);
  }
}
