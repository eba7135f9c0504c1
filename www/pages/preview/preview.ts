// The live board with its controls, shared by `index.html` and the one-file saver.
import { pageDefaults } from "#generated/description";
import type { SaverEngine } from "#wasm/pages";
import {
  cssColors,
  defineElement,
  type EngineHandle,
  type Game,
  hasBoard,
  presentRounds,
  startSaver,
  supplyEngine,
} from "../../element/for-pages.ts";
import { Fullscreen } from "../../shared/fullscreen.ts";
import { bindActions, count, find, setText } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { bindPlayButton, explainFailure, type Values } from "../common/game.ts";
import type { Store } from "../common/store.ts";
import { toast, toastError } from "../common/toast.ts";
import { Choices } from "./choices.ts";
import { bindDock } from "./dock.ts";
import { bindKeys, focusBoard } from "./keys.ts";
import { bindOwnColors } from "./own-colors.ts";
import { bindPanel } from "./panel.ts";
import { restWhenIdle } from "./resting.ts";
import { bindScenes, paintScenes } from "./scenes.ts";
import { Tally } from "./tally.ts";

export interface Preview {
  game: Game;
  saver: EngineHandle<SaverEngine>;
  choices: Choices;
}

export interface PreviewOptions {
  store: Store;
  /** What it starts from, and Reset settings returns to, in place of the pages' defaults. */
  defaults?: Values;
  /** Whether the overlays fade outside fullscreen too. */
  alwaysRests?: boolean;
}

/** Resolves when the board runs. If it cannot, the stage says why, and this rejects with that. */
export async function startPreview({ store, defaults, alwaysRests = false }: PreviewOptions): Promise<Preview> {
  const stage = find(".stage");
  const [game, form] = [find<Game>("immigration-game", stage), find<HTMLFormElement>(".dock", stage)];
  const [saver, tally] = [supplyEngine(game, startSaver), new Tally(store)];
  presentRounds(game, {
    standings: find(".standings-holder", form),
    winsOf: (name) => tally.winsOf(name),
    onStanding: ({ generation }) => setText(find(".generation b", form), count(generation)),
  });
  bindDock(stage);
  defineElement();
  explainFailure(game);
  const choices = new Choices(game, saver, store, { ...pageDefaults, ...defaults });
  game.addEventListener("error", () => stage.classList.toggle("failed", !hasBoard(game)));
  // This shows every `needs-engine` control, even after a failure, which a press then explains.
  await game.ready.finally(() => form.removeAttribute("aria-busy"));

  const preview = { game, saver, choices };
  choices.rounds.follow();
  bindButtonsAndKeys(preview, stage, alwaysRests);
  bindTally(preview, tally, form);
  bindPanel(game, form, choices);
  bindOwnColors(game, form, choices, store, defaults?.palette);
  bindScenes(game, form, choices);
  find(".more", form).addEventListener("toggle", () => paintScenes(form).catch(toastError), { once: true });
  bindFlashNotice(game, () => choices.change({ flashing: "allow" }));
  return preview;
}

function bindButtonsAndKeys({ game, choices }: Preview, stage: HTMLElement, alwaysRests: boolean): void {
  const fullscreen = new Fullscreen(stage, () => {
    stage.classList.toggle("immersed", fullscreen.active);
    // Space must pause from here on, not press the Fullscreen button again.
    focusBoard(stage);
    wake();
  });
  const wake = restWhenIdle(stage, () => alwaysRests || fullscreen.active);
  const actions = {
    play: (): void => {
      game.paused = !game.paused;
    },
    reseed: () => choices.rounds.reseed(),
    fullscreen: () => fullscreen.toggle(),
    reset: () => choices.reset(),
    keys: () => find<HTMLDialogElement>(".keys", stage).showModal(),
  };
  bindActions(actions, stage);
  bindKeys(stage, { " ": actions.play, r: actions.reseed, f: actions.fullscreen, "?": actions.keys });
  bindPlayButton(game, find(".play", stage));
  // A player's presses are for the game.
  game.addEventListener("dblclick", () => game.team || actions.fullscreen());
}

function bindTally({ game, saver }: Preview, tally: Tally, form: HTMLElement): void {
  // The standings follow the picture, which stands still while it is paused.
  const show = (): void => saver.change((engine) => engine.requestPicture());
  tally.migrate((palette, teams) => saver.read((engine) => engine.teamNamesUnder(palette, teams, cssColors)));
  show();
  game.addEventListener("roundend", ({ detail: { winner } }) => {
    if (winner) tally.add(saver.read((engine) => engine.standing()).teams[winner - 1].name);
  });
  const reset = (): void => {
    tally.reset();
    show();
    toast("The tally of rounds won is reset.");
  };
  bindActions({ "reset-tally": reset }, form);
}
