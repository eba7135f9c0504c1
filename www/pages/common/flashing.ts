import { flashing } from "#generated/description";
import type { Game } from "../../element/for-pages.ts";
import { bindActions, find } from "./dom.ts";
import { watchAttributes } from "./game.ts";

const CONWAY = ["B3/S23", "Immigration", "QuadLife"];

/** The greatest speed at which this board is known not to flash harmfully. */
function calmSpeed(game: Game): number {
  const cellSize = Math.min(game.clientWidth / game.columns, game.clientHeight / game.rows);
  return CONWAY.includes(game.rule) && cellSize <= flashing.lifeCellSize ? flashing.lifeSpeed : flashing.safeSpeed;
}

/**
 * Shows the page's warning while the settings can flash, until the viewer answers it. Gives a function
 * that looks again, for changes that no attribute shows.
 */
export function warnOfFlashing(game: Game, isAtRisk = (): boolean => true): () => void {
  const warning = find(".flash-warning");
  let accepted = false;
  const update = (): void => {
    warning.hidden = accepted || game.speed <= calmSpeed(game) || !isAtRisk();
  };
  const accept = (): void => {
    accepted = true;
    update();
  };
  const slowDown = (): void => {
    game.speed = calmSpeed(game);
  };
  bindActions({ "slow-down": slowDown, "accept-flashing": accept }, warning);
  watchAttributes(game, update);
  return update;
}
