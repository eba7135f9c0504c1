import pagesBuild from "#wasm/pages";
import { defineElement, type Game } from "../../element/for-pages.ts";
import { restartAnimations } from "../../shared/dom.ts";
import { hidePointerAtRest } from "../../shared/resting-pointer.ts";
import { create, find } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { applyValues, explainFailure } from "../common/game.ts";
import { boardInAddress } from "../common/handover.ts";
import { Link } from "../common/link.ts";
import { runSaver, startEngine } from "../common/saver.ts";

function onReady(): void {
  bindFlashNotice(game, () => game.setAttribute("flashing", "allow"));
  const board = boardInAddress();
  if (!board) return;
  // A random board must not show while the file is read.
  game.clear();
  game.load(board).catch(({ message }: Error) => {
    game.replaceWith(create("p", { className: "fallback" }, `The pattern could not be opened. ${message}`));
  });
}

const game = find<Game>("immigration-game");
runSaver(game, async () => {
  const link = await Link.open(pagesBuild);
  // Some hosts drop the query in a redirect, but a browser keeps the fragment.
  applyValues(game, link.values(`${location.search}&${location.hash.slice(1)}`));
  return startEngine();
});
defineElement();
explainFailure(game);
hidePointerAtRest(document.documentElement);
addEventListener("hashchange", () => location.reload());
// The element itself tells of a failure to start.
game.ready.then(onReady, () => {});
// The notice fades when nobody is there, and any input brings it back.
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => restartAnimations(find(".flash-notice")));
}
