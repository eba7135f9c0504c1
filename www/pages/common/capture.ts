// Pictures of a board, for a file.
import type { SaverEngine } from "#wasm/pages";
import { paintStill } from "../../element/for-pages.ts";
import { create } from "./dom.ts";

/** A saver's present picture, at a size in pixels. */
export function toPicture(saver: SaverEngine, [width, height]: number[], type = "image/png"): Promise<Blob> {
  const canvas = create("canvas", { width, height });
  paintStill(saver, canvas);
  return new Promise((resolve, reject) => {
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make a picture this large."))),
      type,
    );
  });
}
