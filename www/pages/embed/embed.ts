import { defineElement, type Game } from "../../element/for-pages.ts";
import { restartAnimations } from "../../shared/dom.ts";
import { hidePointerAtRest } from "../../shared/resting-pointer.ts";
import { find } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { applyValues, explainFailure, startFromPattern } from "../common/game.ts";
import { boardInAddress } from "../common/handover.ts";
import { valuesInLink } from "../common/link.ts";

const game = find<Game>("immigration-game");
defineElement();
explainFailure(game);
hidePointerAtRest(document.documentElement);
// Some hosts drop the query in a redirect, but a browser keeps the fragment.
applyValues(game, valuesInLink(`${location.search}&${location.hash.slice(1)}`));
const board = boardInAddress();
if (board) startFromPattern(game, board);
addEventListener("hashchange", () => location.reload());
game.ready.then(
  () => bindFlashNotice(game, () => game.setAttribute("flashing", "allow")),
  () => {},
);
// The notice fades when nobody is there, and any input brings it back.
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => restartAnimations(find(".flash-notice")));
}
