// The built wasm in Node, with no page.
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
