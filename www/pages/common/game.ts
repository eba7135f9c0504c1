import type { Game } from "../../element/for-pages.ts";
import { find, setText } from "./dom.ts";

/** Settings by name, as text. An empty text means the default. */
export type Values = Record<string, string>;

export function applyValues(game: Element, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

/** The settings in a page's markup, where Download bakes them in too. A bare flag, such as `paused`, is none. */
export function attributesOf(game: Element): Values {
  const given = [...game.attributes].filter(({ value }) => value);
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

export function createGame(values: Values): Game {
  const game = document.createElement("immigration-game") as Game;
  applyValues(game, values);
  return game;
}

/** Keeps a button's name and icon in step with the game. */
export function bindPlayButton(game: Game, button: HTMLElement): void {
  const show = (): void => {
    button.dataset.state = game.paused ? "paused" : "playing";
    setText(find("span", button), game.paused ? "Play" : "Pause");
  };
  game.runner.onUpdate(({ isOnlyTime }) => isOnlyTime || show());
  show();
}

/** Adds the cause to the element's fallback text, if it cannot start. */
export function explainFailure(game: Game): void {
  game.ready.catch(({ message }: Error) => game.querySelector(".if-failed")?.append(` ${message}`));
}
