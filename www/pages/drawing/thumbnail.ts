// Small pictures of patterns, for cards and for the stamp in hand.
import { palettes } from "#generated/description";
import labBuild, { type PatternData } from "#wasm/lab";
import { instantiate } from "../../shared/wasm.ts";
import { create } from "../common/dom.ts";
import { toBytes } from "./workbench.ts";

const SIDE = 128;
const LARGEST_CELL = 16;

/** Draws a pattern file, or throws if it cannot be read. */
export type DrawThumbnail = (file: string) => HTMLCanvasElement;

export interface Thumbnails {
  drawThumbnail: DrawThumbnail;
  /** What to draw for a draft: the board that its run started from, unless that is empty. */
  startOfRun: (file: string) => string | undefined;
}

/** The files are read in an instance of their own, so that a large one cannot swell the board's. */
export async function startThumbnails(): Promise<Thumbnails> {
  const { sketch, startOfRun } = await instantiate(labBuild);
  return {
    drawThumbnail: (file) => thumbnail(sketch(toBytes(file))),
    startOfRun: (file) => startOfRun(toBytes(file)),
  };
}

/** The live cells, centred on a small square. */
export function thumbnail({ cells, columns: width }: PatternData, inks = palettes[0].colors): HTMLCanvasElement {
  const canvas = create("canvas", { width: SIDE, height: SIDE, className: "thumbnail" });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [left, top, columns, rows] = liveBox(cells, width);
  const exact = Math.min((0.86 * SIDE) / Math.max(columns, rows), LARGEST_CELL);
  const pitch = exact >= 2 ? Math.floor(exact) : exact;
  const side = Math.max(pitch >= 5 ? pitch - 1 - Math.floor(pitch / 12) : pitch, 1);
  const [startX, startY] = [columns, rows].map((length) => Math.round((SIDE - length * pitch) / 2));
  // Cells that would fall on one pixel are sampled.
  const skip = Math.max(Math.floor(1 / pitch), 1);
  for (let y = 0; y < rows; y += skip) {
    for (let x = 0; x < columns; x += skip) {
      const color = firstAlive(cells, (top + y) * width + left + x, Math.min(skip, columns - x));
      if (!color) continue;
      context.fillStyle = inks[color - 1];
      context.fillRect(startX + x * pitch, startY + y * pitch, side, side);
    }
  }
  return canvas;
}

function firstAlive(cells: Uint8Array, start: number, length: number): number {
  for (let index = start; index < start + length; index++) if (cells[index]) return cells[index];
  return 0;
}

/** Left, top, width and height. */
function liveBox(cells: Uint8Array, width: number): number[] {
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let index = 0; index < cells.length; index++) {
    if (!cells[index]) continue;
    bottom = Math.floor(index / width);
    if (top < 0) top = bottom;
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
  }
  return top < 0 ? [0, 0, 1, 1] : [left, top, right - left + 1, bottom - top + 1];
}

/** One pixel a cell, in inks given as `#rrggbbaa`. */
export function cellsToCanvas(
  { cells, columns: width, rows: height }: PatternData,
  cssInks: string[],
): HTMLCanvasElement {
  const canvas = create("canvas", { width, height });
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const inks = cssInks.map((ink) => Number.parseInt(ink.slice(1), 16));
  cells.forEach((color, index) => {
    if (color) pixels.setUint32(4 * index, inks[color - 1]);
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
