// The element as this project's pages see it.
import "../../element/index.ts";
import { players } from "../../element/element.ts";
import type { ImmigrationGame } from "../../element/immigration-game.d.ts";
import type { Player } from "../../element/player.ts";
import { cssColor } from "../../element/stage.ts";

export type Game = ImmigrationGame &
  Record<"density" | "speed" | "colors" | "cellSize" | "seed" | "columns" | "rows", number> &
  Record<"palette" | "rule" | "edges", string>;

/** Settings by name, as text. An empty text means the default. */
export type Values = Record<string, string>;

/** The internal entry. The game must be ready. */
export function playerOf(game: Game): Player {
  const player = players.get(game);
  if (!player) throw new Error("The board is not running.");
  return player;
}

/** The background (0) or a colour (1 to 8), as CSS. */
export function inkOf(game: Game, color: number): string {
  return cssColor(playerOf(game).read((engine) => engine.ink(color)));
}

export function applyValues(game: Element, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

export function createGame(values: Values): Game {
  const game = document.createElement("immigration-game") as Game;
  applyValues(game, values);
  return game;
}

/** Calls `listener` now, and whenever one of these attributes changes, or any if none is named. */
export function watchAttributes(game: Game, listener: () => void, attributeFilter?: string[]): void {
  new MutationObserver(listener).observe(game, { attributes: true, attributeFilter });
  listener();
}

/** Keeps a button's name and icon in step with the game. */
export function bindPlayButton(game: Game, button: HTMLElement): void {
  const show = (): void => {
    button.dataset.state = game.paused ? "paused" : "playing";
    (button.querySelector("span") as HTMLElement).textContent = game.paused ? "Play" : "Pause";
  };
  watchAttributes(game, show, ["paused"]);
}
