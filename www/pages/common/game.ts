// Helpers over the element's public interface.
import type { Game } from "../../element/for-pages.ts";

/** Settings by name, as text. An empty text means the default. */
export type Values = Record<string, string>;

export function applyValues(game: Element, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

/** The settings that Download has baked into a page. */
export function attributesOf(game: Element): Values {
  return Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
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

/** Adds the cause to the element's fallback text, if it cannot start. */
export function explainFailure(game: Game): void {
  game.ready.catch(({ message }: Error) => game.querySelector(".if-failed")?.append(` ${message}`));
}
