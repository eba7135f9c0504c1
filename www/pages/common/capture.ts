// Pictures of a board, for a file.
import type { Game } from "../../element/for-pages.ts";
import { createGame, type Values } from "./game.ts";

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
