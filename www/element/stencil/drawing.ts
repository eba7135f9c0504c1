import { create } from "../../shared/dom.ts";

/** A picture for a round to open with. */
export interface Drawing {
  pixels: ImageData;
  /** A cell should stand for no more pixels across than this. */
  coarsest: number;
}

/** A canvas that is drawn on only to be read. */
export function scratchCanvas(width = 1, height = 1): CanvasRenderingContext2D {
  const canvas = create("canvas", { width: Math.max(Math.ceil(width), 1), height: Math.max(Math.ceil(height), 1) });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function blankDrawing(): Drawing {
  return { pixels: new ImageData(1, 1), coarsest: 1 };
}

export function forEngine({ pixels, coarsest }: Drawing): [bytes: Uint8Array, width: number, coarsest: number] {
  return [new Uint8Array(pixels.data.buffer), pixels.width, coarsest];
}
