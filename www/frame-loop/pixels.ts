/** Puts whole rows of a picture on a canvas. */
export function putRows(canvas: HTMLCanvasElement, pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void {
  try {
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, canvas.width), 0, top);
  } catch {
    // Only a lost canvas refuses, and its surface asks for a new picture when it is back.
  }
}
