import type { PictureLayout, Renderer, Shader, ShaderState, Surface } from "#wasm/saver";
import type { GpuShader } from "./gpu/shader.ts";
import { putRows } from "./pixels.ts";

/** It is fetched when a surface first wants a shader. */
let gpu: typeof import("./gpu/shader.ts") | undefined;

export async function loadGpu(): Promise<void> {
  gpu ??= await import("./gpu/shader.ts");
}

/** The one canvas that shows a board: either Rust paints it, or a shader does. */
export class CanvasSurface implements Surface {
  /** Holds the canvas, and carries the background. */
  readonly element = document.createElement("div");
  readonly #onBlank: () => void;
  #painted: HTMLCanvasElement;
  #renderer: Renderer = "painter";
  #shader?: GpuShader;
  #hasShaderFailed = false;
  #screen = { width: 0, height: 0, ratio: 1 };
  /** What the canvas on show was last laid out for. */
  #placed = "";

  /** `onBlank` is called when the canvas has lost its picture, and must draw again at once. */
  constructor(onBlank: () => void) {
    this.#onBlank = onBlank;
    this.element.className = "frame";
    this.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", "Game of Life board: coloured cells compete for ground");
    this.#painted = this.#newCanvas();
  }

  get hasShader(): boolean {
    return this.#shader !== undefined;
  }

  /** Its area in device pixels. */
  get pixels(): number {
    return this.#screen.width * this.#screen.height;
  }

  /** Its size in device pixels, and their ratio to CSS pixels. */
  measure(): { width: number; height: number; ratio: number } {
    const [{ clientWidth, clientHeight }, ratio] = [this.element, devicePixelRatio];
    this.#screen = { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio), ratio };
    return this.#screen;
  }

  /** Says how the shader is doing. A failure is told once. */
  takeShaderState(): ShaderState {
    const hasFailed = this.#hasShaderFailed;
    this.#hasShaderFailed = false;
    if (hasFailed) return "failed";
    return this.#shader ? "open" : "closed";
  }

  /** Takes or gives up a shader. Until it has one, it takes the painter's pixels. */
  use(renderer: Renderer): void {
    const isNew = renderer !== this.#renderer;
    this.#renderer = renderer;
    if (isNew) this.#closeShader();
    if (renderer === "painter") return;
    if (gpu && !this.#shader) this.#openShader(gpu.GpuShader.open(renderer === "any-shader"));
    else if (isNew) loadGpu().then(this.#onBlank, () => this.#giveUpOnGpu());
    if (this.#shader?.canDraw(Math.max(this.#screen.width, this.#screen.height)) === false) this.#giveUpOnGpu();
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
    this.element.style.background = background;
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
    if (!canvas.parentNode) this.element.replaceChildren(canvas);
    // A canvas that is out of use gives its memory back.
    if (canvas !== this.#painted) this.#painted.width = 0;
  }

  #openShader(shader: GpuShader | undefined): void {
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
    canvas.getContext("2d", { desynchronized: gpu?.isKnownToLackGpu() });
    canvas.addEventListener("contextrestored", this.#onBlank);
    return canvas;
  }

  #giveUpOnGpu(): void {
    this.#hasShaderFailed = true;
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
