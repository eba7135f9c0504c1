// Pictures of a saver that are for a file, not for the screen.
import type { PictureLayout, Renderer, SaverEngine } from "#wasm/pages";
import { putRows } from "./pixels.ts";

/** Fills a canvas with a saver's present picture, as it would be on a screen of that size. */
export function paintStill(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  paint(canvas, (renderer) => saver.drawAtSize(canvas.width, canvas.height, renderer));
}

/** The same through the flash guard, which may leave the canvas as it is. */
export function paintFilmFrame(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  paint(canvas, (renderer) => saver.drawForFilm(canvas.width, canvas.height, renderer, performance.now()));
}

function paint(canvas: HTMLCanvasElement, draw: (renderer: Renderer) => void): void {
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
