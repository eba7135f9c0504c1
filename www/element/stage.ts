import type { PictureLayout, PixelRenderer } from "#wasm/saver";
import { tileImage, tileMask } from "./tiles.ts";

type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** The canvases of one element. The engine paints one pixel a cell, and CSS does the rest. */
export class Stage implements PixelRenderer {
  /** Fills the element, and carries the background. */
  readonly frame = document.createElement("div");
  readonly #layers = document.createElement("div");
  readonly #cells = document.createElement("canvas");
  readonly #territory = document.createElement("canvas");
  #layout?: PictureLayout;

  constructor() {
    this.frame.className = "frame";
    this.frame.setAttribute("role", "img");
    this.frame.setAttribute("aria-label", "Game of Life board: coloured cells compete for ground");
    this.#layers.className = "layers";
    this.#territory.className = "territory";
    this.frame.append(this.#layers);
    this.#layers.append(this.#cells, this.#territory);
  }

  /** Follows the ratio of device pixels to CSS pixels, and gives it with the size in device pixels. */
  fitToScreen(): { width: number; height: number; ratio: number } {
    const ratio = devicePixelRatio;
    this.#layers.style.transform = `scale(${1 / ratio})`;
    const { clientWidth, clientHeight } = this.frame;
    return { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio), ratio };
  }

  setOpacity(opacity: number): void {
    this.#layers.style.opacity = `${opacity}`;
  }

  begin(layout: PictureLayout): void {
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;
    this.#layout = layout;
    const { width, height, scale, left, top, isTiled, background } = layout;
    const box = `left:${left}px;top:${top}px;width:${width * scale}px;height:${height * scale}px`;
    const mask = isTiled ? tileMask(scale) : "none";
    this.frame.style.background = background;
    Object.assign(this.#cells, { width, height }).style.cssText = `${box};-webkit-mask:${mask};mask:${mask}`;
    Object.assign(this.#territory, { width: isTiled ? width : 0, height, hidden: !isTiled }).style.cssText = box;
  }

  putCells(pixels: Pixels, top: number): void {
    putRows(this.#cells, pixels, top);
  }

  putTerritory(pixels: Pixels, top: number): void {
    putRows(this.#territory, pixels, top);
  }

  /** Does on a canvas what CSS does on screen: scales the layers, and cuts the cells into tiles. */
  copyTo(canvas: HTMLCanvasElement): void {
    if (!this.#layout) throw new Error("The board has no picture yet.");
    const { scale, isTiled, background } = this.#layout;
    const [width, height] = [this.#layout.width * scale, this.#layout.height * scale];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    context.globalCompositeOperation = "copy";
    context.drawImage(this.#cells, 0, 0, width, height);
    if (isTiled) {
      context.globalCompositeOperation = "destination-in";
      context.fillStyle = context.createPattern(tileImage(scale), "repeat") as CanvasPattern;
      context.fillRect(0, 0, width, height);
    }
    context.globalCompositeOperation = "destination-over";
    if (isTiled) context.drawImage(this.#territory, 0, 0, width, height);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
  }
}

function putRows(canvas: HTMLCanvasElement, pixels: Pixels, top: number): void {
  try {
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, canvas.width), 0, top);
  } catch {
    // Only a lost canvas refuses, and the player asks for a new picture when it is back.
  }
}
