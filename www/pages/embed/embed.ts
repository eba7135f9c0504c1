import { find } from "../common/dom.ts";
import { warnOfFlashing } from "../common/flashing.ts";
import { applyValues, type Game } from "../common/game.ts";
import { valuesInLink } from "../common/link.ts";

const game = find<Game>("immigration-game");
applyValues(game, valuesInLink());
game.ready.then(
  () => warnOfFlashing(game),
  () => {},
);
