/** The canvases of one element. The engine draws one pixel a cell, and CSS does the rest. */
export class Stage {
  /** Fills the element, and carries the background. */
  readonly frame = document.createElement("div");
  /** The cells, then the ground. */
  readonly layers = [document.createElement("canvas"), document.createElement("canvas")];
  readonly #pixels = document.createElement("div");
  #placement = "";

  constructor() {
    this.frame.setAttribute("role", "img");
    this.frame.setAttribute("aria-label", "Game of Life board: coloured cells compete for ground");
    this.frame.append(this.#pixels);
    this.#pixels.append(...this.layers);
  }

  /** Width and height in device pixels, and their ratio to CSS pixels. */
  measure(): [number, number, number] {
    const ratio = devicePixelRatio;
    this.#pixels.style.transform = `scale(${1 / ratio})`;
    const { clientWidth, clientHeight } = this.frame;
    return [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio), ratio];
  }

  setOpacity(opacity: number): void {
    this.#pixels.style.opacity = `${opacity}`;
  }

  setBackground(rgba: number): void {
    this.frame.style.background = cssColor(rgba);
  }

  place(width: number, height: number, scale: number, left: number, top: number, tiled: boolean): void {
    const placement = `${[width, height, scale, left, top]}`;
    if (placement === this.#placement) return;
    this.#placement = placement;
    this.layers.forEach((canvas, layer) => {
      canvas.hidden = layer > 0 && !tiled;
      canvas.width = canvas.hidden ? 0 : width;
      canvas.height = height;
      const mask = tiled && !layer ? tileMask(scale) : "none";
      canvas.style.cssText = `left:${left}px;top:${top}px;width:${width * scale}px;height:${height * scale}px;-webkit-mask:${mask};mask:${mask}`;
    });
  }

  context(layer: number): CanvasRenderingContext2D {
    return this.layers[layer].getContext("2d") as CanvasRenderingContext2D;
  }

  /** A CSS colour as 0xRRGGBBAA, or -1 if it is none. */
  resolveColor(text: string): number {
    const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    // An unreadable colour leaves the gradient in place.
    probe.fillStyle = probe.createLinearGradient(0, 0, 0, 0);
    probe.fillStyle = text;
    if (typeof probe.fillStyle !== "string") return -1;
    probe.fillRect(0, 0, 1, 1);
    return new DataView(probe.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
  }
}

export function cssColor(rgba: number): string {
  return `#${rgba.toString(16).padStart(8, "0")}`;
}

/** The side and corner radius of a cell's tile, within a square of `scale` device pixels. */
export function tileShape(scale: number): [side: number, radius: number] {
  return [scale - Math.max(1, Math.round(scale / 11)), scale < 6 ? 0 : Math.round(scale / 5)];
}

/** A repeating rounded square: two bars and four discs. A strict CSP would block an image. */
function tileMask(scale: number): string {
  const [side, radius] = tileShape(scale);
  const far = side - radius;
  const tile = `/${scale}px ${scale}px`;
  const bar = (x: number, y: number): string =>
    `conic-gradient(from 270deg at ${side - 2 * x}px ${side - 2 * y}px,#000 25%,#0000 0)${x}px ${y}px${tile}`;
  const discs = [radius, far].flatMap((x) =>
    [radius, far].map(
      (y) => `radial-gradient(circle at ${x}px ${y}px,#000 ${radius - 0.5}px,#0000 ${radius + 0.5}px)0 0${tile}`,
    ),
  );
  return `${[bar(radius, 0), bar(0, radius), ...discs]}`;
}
