// Pictures of a board as it looks on screen.
import { tileShape } from "../../element/stage.ts";
import { create } from "./dom.ts";
import { createGame, type Game, inkOf, playerOf, type Values } from "./game.ts";

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Does on a canvas what CSS does on screen: scales the layers, and cuts the cells into tiles. */
export function compose(game: Game, canvas = create("canvas")): HTMLCanvasElement {
  const [cells, ground] = playerOf(game).stage.layers;
  const [width, height] = [cells.style.width, cells.style.height].map(Number.parseFloat);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = false;
  context.globalCompositeOperation = "copy";
  context.drawImage(cells, 0, 0, width, height);
  if (!ground.hidden) {
    context.globalCompositeOperation = "destination-in";
    context.fillStyle = context.createPattern(tile(width / cells.width), "repeat") as CanvasPattern;
    context.fillRect(0, 0, width, height);
  }
  context.globalCompositeOperation = "destination-over";
  if (!ground.hidden) context.drawImage(ground, 0, 0, width, height);
  context.fillStyle = inkOf(game, 0);
  context.fillRect(0, 0, width, height);
  return canvas;
}

function tile(scale: number): HTMLCanvasElement {
  const [side, radius] = tileShape(scale);
  const canvas = create("canvas", { width: scale, height: scale });
  const context = contextOf(canvas);
  if (context.roundRect) context.roundRect(0, 0, side, side, radius);
  else context.rect(0, 0, side, side);
  context.fill();
  return canvas;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make a picture this large.")),
    );
  });
}

/** Lends an unseen, paused board of a size in device pixels. */
export async function withUnseenGame<Result>(
  values: Values,
  [width, height]: number[],
  use: (game: Game) => Promise<Result>,
): Promise<Result> {
  const game = createGame({ ...values, paused: "paused" });
  const side = (pixels: number): string => `${Math.ceil(pixels / devicePixelRatio)}px`;
  Object.assign(game.style, {
    position: "fixed",
    top: "0",
    visibility: "hidden",
    width: side(width),
    height: side(height),
  });
  document.body.append(game);
  try {
    await game.ready;
    return await use(game);
  } finally {
    game.remove();
  }
}
