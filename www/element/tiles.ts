// The shape of a cell: a rounded square, with a gap to its right and below.

/** The side and corner radius of a cell's tile, within a square of `scale` device pixels. */
function tileShape(scale: number): { side: number; radius: number } {
  return { side: scale - Math.max(1, Math.round(scale / 11)), radius: scale < 6 ? 0 : Math.round(scale / 5) };
}

/** The tile as a repeating CSS mask: two bars and four discs. A strict CSP would block an image. */
export function tileMask(scale: number): string {
  const { side, radius } = tileShape(scale);
  const far = side - radius;
  const tile = `/${scale}px ${scale}px`;
  const bar = (x: number, y: number): string =>
    `conic-gradient(from 270deg at ${side - 2 * x}px ${side - 2 * y}px,#000 25%,#0000 0)${x}px ${y}px${tile}`;
  const discs = [radius, far].flatMap((x) =>
    [radius, far].map(
      (y) => `radial-gradient(circle at ${x}px ${y}px,#000 ${radius - 0.5}px,#0000 ${radius + 0.5}px)0 0${tile}`,
    ),
  );
  return [bar(radius, 0), bar(0, radius), ...discs].join();
}

/** The tile as a canvas. */
export function tileImage(scale: number): HTMLCanvasElement {
  const { side, radius } = tileShape(scale);
  const canvas = Object.assign(document.createElement("canvas"), { width: scale, height: scale });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  if (context.roundRect) context.roundRect(0, 0, side, side, radius);
  else context.rect(0, 0, side, side);
  context.fill();
  return canvas;
}
