import { defineElement, type Game } from "../../element/for-pages.ts";
import { find } from "../common/dom.ts";
import { warnOfFlashing } from "../common/flashing.ts";
import { applyValues, explainFailure, startFromPattern } from "../common/game.ts";
import { boardInAddress } from "../common/handover.ts";
import { valuesInLink } from "../common/link.ts";

const game = find<Game>("immigration-game");
defineElement();
explainFailure(game);
// Some hosts drop the query in a redirect, but a browser keeps the fragment.
applyValues(game, valuesInLink(`${location.search}&${location.hash.slice(1)}`));
const board = boardInAddress();
if (board) startFromPattern(game, board);
addEventListener("hashchange", () => location.reload());
game.ready.then(
  () => warnOfFlashing(game),
  () => {},
);
