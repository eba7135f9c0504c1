// Small live figures, run by the real engine.
import type { Game } from "../../element/for-pages.ts";
import { create } from "./dom.ts";
import { createGame } from "./game.ts";

export interface Example {
  /** Rows of `.` for dead and a digit for a colour. */
  picture: string[];
  /** Settings other than the usual ones for a figure. */
  values?: Record<string, string>;
  /** Cells to ring, each as column, row and a class name. */
  marks?: [number, number, string][];
}

/** A paused board that shows a picture, and returns to it on `restart`. */
export async function mountExample(
  holder: Element,
  { picture, values, marks = [] }: Example,
): Promise<[game: Game, restart: () => void]> {
  const [columns, rows] = [picture[0].length, picture.length];
  const game = createGame({
    columns: `${columns}`,
    rows: `${rows}`,
    paused: "paused",
    referee: "off",
    edges: "dead",
    afterglow: "off",
    territory: "off",
    background: "transparent",
    ...values,
  });
  const board = create("div", { className: "example-board" }, game);
  board.style.aspectRatio = `${columns} / ${rows}`;
  holder.prepend(board);
  await game.ready;

  // The rings lie in the grid that the engine chose: whole device pixels, centred.
  const grid = board.appendChild(create("div", { className: "example-grid" }));
  for (const [x, y, className] of marks) {
    grid.appendChild(create("i", { className })).style.gridArea = `${y + 1} / ${x + 1}`;
  }
  new ResizeObserver(() => {
    const cell =
      Math.floor(Math.min(game.clientWidth / columns, game.clientHeight / rows) * devicePixelRatio) / devicePixelRatio;
    grid.style.gridTemplate = `repeat(${rows}, ${cell}px) / repeat(${columns}, ${cell}px)`;
  }).observe(board);

  const restart = (): void => game.setCells([...picture.join("")].map((cell) => Number(cell) || 0));
  restart();
  return [game, restart];
}
