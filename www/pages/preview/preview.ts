// The live board with its controls, shared by `index.html` and the one-file saver.
import pagesBuild, { type SaverEngine } from "#wasm/pages";
import { cssColors, defineElement, type Game } from "../../element/for-pages.ts";
import { Fullscreen } from "../../shared/fullscreen.ts";
import { bindActions, count, find, setText } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { bindPlayButton, explainFailure, type Values } from "../common/game.ts";
import { Link } from "../common/link.ts";
import { PageSettings, WHOLE_SHOW } from "../common/page-settings.ts";
import { runSaver, startEngine } from "../common/saver.ts";
import type { Store } from "../common/store.ts";
import { toast, toastError } from "../common/toast.ts";
import { Choices, type Preview } from "./choices.ts";
import { bindDock } from "./dock.ts";
import { bindEnding } from "./ending.ts";
import { bindFirstPress } from "./joining.ts";
import { bindKeys, focusBoard } from "./keys.ts";
import { bindOwnColors } from "./own-colors.ts";
import { bindPanel } from "./panel.ts";
import { restWhenIdle } from "./resting.ts";
import { paintScenes } from "./scene-pictures.ts";
import { bindScenes, goToNextScene, recallLastScene, startNextRound } from "./scenes.ts";
import { Tally } from "./tally.ts";

export interface PreviewOptions {
  store: Store;
  /** What it starts from, and Reset settings returns to, in place of the usual scenes. */
  defaults?: Values;
  /** Whether a screensaver host may be showing it. The overlays then fade outside fullscreen too. */
  isUnattended?: boolean;
}

/** Resolves when the board runs. If it cannot, the page says why, and this rejects with that. */
export async function startPreview({ store, defaults, isUnattended = false }: PreviewOptions): Promise<Preview> {
  const container = find(".preview");
  const [game, form] = [find<Game>("immigration-game", container), find<HTMLFormElement>(".dock", container)];
  const [tally, lastScene] = [new Tally(store), recallLastScene(store)];
  const start = async (): Promise<SaverEngine> => {
    const [engine] = await Promise.all([startEngine(), chosen]);
    // A host that forgets what is stored would otherwise open with the same scene each time.
    if (!isUnattended && !settings.asked("seed")) engine.showScene(lastScene);
    return engine;
  };
  const saver = runSaver(game, start, {
    isUnattended,
    panel: {
      holder: find(".standings-holder", form),
      winsOf: (name) => tally.winsOf(name),
      onStanding: ({ generation, isFinale }) => {
        setText(find(".generation b", form), count(generation));
        container.classList.toggle("in-finale", isFinale);
      },
    },
    // A seed that the page starts with comes from a round's link, which promises that round from its start.
    keepsFirstRound: () => Boolean(settings.asked("seed")),
  });
  const settings: PageSettings = new PageSettings(saver, { ...WHOLE_SHOW, ...defaults });
  const chosen: Promise<Choices> = Link.open(pagesBuild).then((link) => new Choices(saver, settings, link, store));
  bindDock(container);
  defineElement();
  explainFailure(game);
  game.addEventListener("error", () => container.classList.toggle("failed", !saver.hasStarted));
  // This shows every `needs-engine` control, even after a failure, which a press then explains.
  await game.ready.finally(() => form.removeAttribute("aria-busy"));

  const choices = await chosen;
  const preview = { game, saver, settings, choices };
  choices.rounds.follow();
  bindButtonsAndKeys(preview, container, isUnattended);
  bindTally(preview, tally, form);
  bindPanel(preview, form);
  bindEnding(preview, find("#ending", form));
  bindFirstPress(preview, container);
  bindOwnColors(preview, form, store);
  bindScenes(preview, form, store);
  find(".more", form).addEventListener("toggle", () => paintScenes(form).catch(toastError), { once: true });
  bindFlashNotice(game, () => choices.change({ flashing: "allow" }));
  return preview;
}

function bindButtonsAndKeys(preview: Preview, container: HTMLElement, isUnattended: boolean): void {
  const { game, saver, choices } = preview;
  const fullscreen = new Fullscreen(container, () => {
    container.classList.toggle("immersed", fullscreen.active);
    // Space must pause from here on, not press the Fullscreen button again.
    focusBoard(container, saver);
    wake();
  });
  const wake = restWhenIdle(container, () => isUnattended || fullscreen.active);
  const actions = {
    play: (): void => {
      game.paused = !game.paused;
    },
    reseed: () => choices.rounds.reseed(),
    "next-scene": () => goToNextScene(preview),
    "another-round": () => {
      startNextRound(preview);
      focusBoard(container, saver);
    },
    fullscreen: () => fullscreen.toggle(),
    reset: () => choices.reset(),
    keys: () => find<HTMLDialogElement>(".keys", container).showModal(),
  };
  bindActions(actions, container);
  bindKeys(container, saver, {
    " ": actions.play,
    r: actions.reseed,
    n: actions["next-scene"],
    f: actions.fullscreen,
    "?": actions.keys,
  });
  bindPlayButton(game, find(".play", container));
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
