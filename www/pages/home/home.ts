import { type Game, onBoardChange } from "../../element/for-pages.ts";
import { bindActions, download, findAll } from "../common/dom.ts";
import { applyValues } from "../common/game.ts";
import { boardInAddress } from "../common/handover.ts";
import { keepOffline } from "../common/offline.ts";
import { toastError } from "../common/toast.ts";
import { chosenPageValues, FOLLOW_THE_WINDOW, type Preview, startPreview } from "../preview/preview.ts";
import { SettingsStore } from "../preview/store.ts";
import { bindEmbedDialog } from "./embed-dialog.ts";
import { startExplainer } from "./explainer.ts";
import { bakedSaver } from "./snippets.ts";

/** A board sent from the lab is the one that the referee judges without having seeded it. */
async function playSentBoard({ game, saver }: Preview): Promise<void> {
  const board = boardInAddress();
  if (board === null) return;
  await game.load(board);
  saver.change((engine) => engine.callReferee());

  // The rounds that follow fill the window again.
  const { seed } = game;
  const stopWatching = onBoardChange(game, () => {
    if (game.seed === seed) return;
    stopWatching();
    applyValues(game, FOLLOW_THE_WINDOW);
    game.reseed(game.seed);
  });
}

async function saveFile(game: Game): Promise<void> {
  download("immigration-saver.html", await bakedSaver(chosenPageValues(game)), "text/html");
}

async function start(): Promise<void> {
  const preview = await startPreview({ store: new SettingsStore() });
  if (!preview) return;
  const { game } = preview;
  bindActions({ embed: bindEmbedDialog(preview), download: () => saveFile(game).catch(toastError) });
  playSentBoard(preview).catch(toastError);
  keepOffline();

  // The figures cost nothing until someone scrolls to them.
  const reader = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    reader.disconnect();
    startExplainer().catch(toastError);
  });
  for (const section of findAll(".article > section")) reader.observe(section);
}

start();
