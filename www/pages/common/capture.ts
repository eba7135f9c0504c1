// Pictures of a saver that are for a file, not for the screen.
import type { PictureLayout, SaverEngine, Surface } from "#wasm/pages";
import { putRows } from "../../frame-loop/pixels.ts";
import { create } from "./dom.ts";

/** Fills a canvas with a saver's present picture, as it would be on a screen of that size. */
export function paintStill(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  paint(canvas, (surface) => saver.drawAtSize(canvas.width, canvas.height, surface));
}

/** The same through the flash guard, which may leave the canvas as it is. */
export function paintFilmFrame(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  paint(canvas, (surface) => saver.drawForFilm(canvas.width, canvas.height, surface, performance.now()));
}

function paint(canvas: HTMLCanvasElement, draw: (surface: Surface) => void): void {
  const picture = document.createElement("canvas");
  let layout: PictureLayout | undefined;
  draw({
    begin(given): undefined {
      layout = given;
      Object.assign(picture, { width: given.columns, height: given.rows });
    },
    putPixels: (pixels, top) => putRows(picture, pixels, top),
  });
  if (!layout) return;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = layout.background;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, layout.left, layout.top);
  // A film makes hundreds of these, and iOS limits the memory of canvases that await collection.
  picture.width = 0;
}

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
