import type { PictureLayout, Renderer, Shader } from "#wasm/saver";
import { isKnownToLackGpu } from "./gpu/context.ts";
import { GpuShader } from "./gpu/shader.ts";
import { putRows } from "./pixels.ts";

/** An element of fewer device pixels than this is cheap to paint, and leaves the contexts to others. */
const SMALLEST_FOR_GPU = 600_000;
/** A GPU may be lost or slow for a passing reason. Each failure makes the wait four times as long. */
const FIRST_RETRY_MS = 20_000;

/** The one canvas that an element shows: either Rust paints it, or a shader does. */
export class Stage implements Renderer {
  /** Fills the element, and carries the background. */
  readonly frame = document.createElement("div");
  readonly #onBlank: () => void;
  #painted: HTMLCanvasElement;
  #shader?: GpuShader;
  /** After a GPU has let it down, it does without one until this time. */
  #retryTime = 0;
  #retryDelayMs = FIRST_RETRY_MS;
  #choice = "";
  #screen = { width: 0, height: 0, ratio: 1 };
  /** What the canvas on show was last laid out for. */
  #placed = "";

  /** `onBlank` is called when the canvas has lost its picture, and must draw again at once. */
  constructor(onBlank: () => void) {
    this.#onBlank = onBlank;
    this.frame.className = "frame";
    this.frame.setAttribute("role", "img");
    this.frame.setAttribute("aria-label", "Game of Life board: coloured cells compete for ground");
    this.#painted = this.#newCanvas();
  }

  get hasShader(): boolean {
    return this.#shader !== undefined;
  }

  /** Its size in device pixels, and their ratio to CSS pixels. */
  measure(): { width: number; height: number; ratio: number } {
    const [{ clientWidth, clientHeight }, ratio] = [this.frame, devicePixelRatio];
    this.#screen = { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio), ratio };
    return this.#screen;
  }

  /** Takes or gives up a GPU, as the `renderer` setting asks. Left to choose, it takes one only for motion. */
  chooseRenderer(choice: string, isMoving: boolean): void {
    const { width, height } = this.#screen;
    const isWanted = choice === "gpu" || (choice === "auto" && width * height >= SMALLEST_FOR_GPU);
    if (choice !== this.#choice) {
      this.#closeShader();
      [this.#choice, this.#retryTime] = [choice, 0];
    }
    if (!isWanted || performance.now() < this.#retryTime) this.#closeShader();
    else if (!this.#shader && (isMoving || choice === "gpu")) this.#openShader();
    if (this.#shader?.canDraw(Math.max(width, height)) === false) this.#giveUpOnGpu();
  }

  /** Says that the GPU is too slow. It is kept if it was asked for by name. */
  noteLagging(): void {
    if (this.#shader && this.#choice === "auto") this.#giveUpOnGpu();
  }

  close(): void {
    this.#closeShader();
  }

  begin(layout: PictureLayout): Shader | undefined {
    const canvas = this.#shader?.canvas ?? this.#painted;
    const placed = JSON.stringify([layout, this.#screen.ratio]);
    if (placed !== this.#placed || !canvas.parentNode) this.#place(canvas, layout);
    this.#placed = placed;
    if (this.#shader?.isShrunk) {
      this.#giveUpOnGpu();
      this.#place(this.#painted, layout);
    }
    return this.#shader;
  }

  putPixels(pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void {
    putRows(this.#painted, pixels, top);
  }

  #place(canvas: HTMLCanvasElement, { columns, rows, left, top, width, height, background }: PictureLayout): void {
    this.frame.style.background = background;
    Object.assign(canvas, { width: columns, height: rows });
    const { ratio } = this.#screen;
    // WebKit allocates a canvas's box at the pixel ratio, which there is a whole number, whatever the transform.
    // So the box is only as large as the picture's pixels need. It is in whole CSS pixels, so that nothing is rounded.
    const [boxWidth, boxHeight] = [columns, rows].map((side) => Math.ceil(side / Math.max(Math.floor(ratio), 1)));
    Object.assign(canvas.style, {
      width: `${boxWidth}px`,
      height: `${boxHeight}px`,
      transform: `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${width / boxWidth}, ${height / boxHeight})`,
      imageRendering: columns === width ? "pixelated" : "auto",
    });
    if (!canvas.parentNode) this.frame.replaceChildren(canvas);
    // A canvas that is out of use gives its memory back.
    if (canvas !== this.#painted) this.#painted.width = 0;
  }

  #openShader(): void {
    const shader = GpuShader.open(this.#choice === "gpu");
    this.#shader = shader;
    if (shader) {
      shader.canvas.addEventListener("webglcontextlost", () => shader === this.#shader && this.#giveUpOnGpu());
    } else {
      this.#giveUpOnGpu();
      // It may have learnt that there is no GPU, and only a new canvas can be told so.
      this.#painted = this.#newCanvas();
      this.#onBlank();
    }
  }

  #newCanvas(): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    // Without a GPU this hint spares the browser a copy of each picture. With one it can tear.
    canvas.getContext("2d", { desynchronized: isKnownToLackGpu() });
    canvas.addEventListener("contextrestored", this.#onBlank);
    return canvas;
  }

  #giveUpOnGpu(): void {
    this.#retryTime = performance.now() + this.#retryDelayMs;
    this.#retryDelayMs *= 4;
    this.#closeShader();
  }

  #closeShader(): void {
    if (!this.#shader) return;
    this.#shader.close();
    this.#shader = undefined;
    // The engine may be in the middle of a picture, and cannot be called from there.
    queueMicrotask(this.#onBlank);
  }
}
