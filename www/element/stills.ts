// Pictures of a saver that are for a file, not for the screen.
import type { SaverEngine } from "#wasm/saver";
import { putRows } from "./pixels.ts";

/** Fills a canvas with a saver's present picture, as it would be on a screen of that size. */
export function paintStill(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  const picture = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  let corner: [number, number] = [0, 0];
  saver.drawAtSize(canvas.width, canvas.height, {
    begin({ columns, rows, left, top, background }): undefined {
      Object.assign(picture, { width: columns, height: rows });
      corner = [left, top];
      context.fillStyle = background;
    },
    putPixels: (pixels, top) => putRows(picture, pixels, top),
  });
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, ...corner);
  // A film makes hundreds of these, and iOS limits the memory of canvases that await collection.
  picture.width = 0;
}
