// The live board with its controls, shared by `index.html` and the one-file saver.

import { pageDefaults, settings } from "#generated/description";
import type { SaverEngine } from "#wasm/saver";
import {
  defineElement,
  type EngineHandle,
  type Game,
  hasBoard,
  startSaver,
  supplyEngine,
} from "../../element/for-pages.ts";
import { Fullscreen } from "../../shared/fullscreen.ts";
import { bindActions, find, isTyping } from "../common/dom.ts";
import { warnOfFlashing } from "../common/flashing.ts";
import { applyValues, bindPlayButton, type Values } from "../common/game.ts";
import { linkTo, valuesInLink } from "../common/link.ts";
import { copyText, toast } from "../common/toast.ts";
import { bindPanel, valueInForce } from "./panel.ts";
import { restWhenIdle } from "./resting.ts";
import { bindScoreboard } from "./scoreboard.ts";
import type { SettingsStore } from "./store.ts";

const STORED = settings.filter(({ stored }) => stored);
export const FOLLOW_THE_WINDOW = { columns: "", rows: "" };

export interface Preview {
  game: Game;
  saver: EngineHandle<SaverEngine>;
}

export interface PreviewOptions {
  store: SettingsStore;
  /** What it starts from, and Reset settings returns to, in place of the pages' defaults. */
  defaults?: Values;
  /** Whether the overlays fade outside fullscreen too. */
  alwaysRests?: boolean;
}

/** The settings that a bare element lacks, to be like this one. Those of one round are left out. */
export function chosenValues(game: Game): Values {
  const lasting = settings.filter(({ name, stored }) => stored || name in pageDefaults);
  const all = lasting.map((spec) => [spec.name, valueInForce(game, spec.name), spec.default]);
  return Object.fromEntries(all.filter(([, value, usual]) => value !== usual));
}

/** The same for a page, which starts from other defaults. */
export function chosenPageValues(game: Game): Values {
  const replaced = Object.keys(pageDefaults).map((name) => [name, valueInForce(game, name)]);
  return { ...chosenValues(game), ...Object.fromEntries(replaced) };
}

/** Resolves when the board runs, or with nothing if it cannot. */
export async function startPreview({
  store,
  defaults = {},
  alwaysRests = false,
}: PreviewOptions): Promise<Preview | undefined> {
  const stage = find(".stage");
  const game = find<Game>("immigration-game", stage);
  const saver = supplyEngine(game, startSaver);
  defineElement();
  applyValues(game, { ...pageDefaults, ...defaults, ...store.load(), ...valuesInLink() });
  game.addEventListener("error", () => stage.classList.toggle("failed", !hasBoard(game)));
  try {
    await game.ready;
  } catch {
    return undefined;
  }

  let hasWarned = false;
  const change = (values: Values, toSave = values): void => {
    // A link's fixed board would otherwise make the cell size do nothing.
    applyValues(game, "cell-size" in values ? { ...FOLLOW_THE_WINDOW, ...values } : values);
    if (!store.save(toSave) && !hasWarned) {
      hasWarned = true;
      toast("Settings cannot be saved in this browser. They last until you leave.");
    }
  };
  const fullscreen = new Fullscreen(stage, () => {
    stage.classList.toggle("immersed", fullscreen.active);
    // Space must pause from here on, not press the Fullscreen button again.
    stage.focus({ preventScroll: true });
    wake();
  });
  const wake = restWhenIdle(stage, () => alwaysRests || fullscreen.active);
  const unset = Object.fromEntries(settings.map(({ name }) => [name, ""]));
  const actions = {
    play: (): void => {
      game.paused = !game.paused;
    },
    reseed: (): void => {
      // A size that came with a seed, or with a board, belonged to that round alone.
      const keepsSize = "columns" in valuesInLink() && !("seed" in valuesInLink());
      applyValues(game, keepsSize ? { seed: "" } : { ...FOLLOW_THE_WINDOW, seed: "" });
      game.reseed();
    },
    fullscreen: () => fullscreen.toggle(),
    reset: () => change({ ...unset, ...pageDefaults, ...defaults }, unset),
    keys: () => find<HTMLDialogElement>(".keys", stage).showModal(),
    "copy-link": () => copyText(roundLink({ game, saver }), "Link copied. It replays this round from its start."),
  };
  bindActions(actions, stage);
  bindKeys(stage, { " ": actions.play, r: actions.reseed, f: actions.fullscreen, "?": actions.keys });
  game.addEventListener("dblclick", actions.fullscreen);
  game.addEventListener("pointerdown", () => find(".more", stage).removeAttribute("open"));
  bindPlayButton(game, find(".play", stage));
  bindPanel(game, find(".dock", stage), change);
  bindScoreboard(game, stage);
  warnOfFlashing(game);
  return { game, saver };
}

/** Names every setting, so that none of the receiver's own changes the round. */
function roundLink({ game, saver }: Preview): string {
  const values = Object.fromEntries(STORED.map(({ name }) => [name, valueInForce(game, name)]));
  const { columns, rows } = saver.read((engine) => engine.startingSize());
  return linkTo("", { ...values, seed: `${game.seed}`, columns: `${columns}`, rows: `${rows}` });
}

function bindKeys(stage: HTMLElement, shortcuts: Record<string, () => unknown>): void {
  addEventListener("keydown", (event) => {
    const shortcut = shortcuts[event.key?.toLowerCase()];
    if (!shortcut || event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    // Space keeps its own meaning on a control, and for someone reading below the board.
    const isOnControl = (event.target as Element).closest?.("button, summary, [type=checkbox]");
    const isReading = stage.getBoundingClientRect().bottom < innerHeight / 2;
    if (isReading || (event.key === " " && isOnControl)) return;
    event.preventDefault();
    shortcut();
  });
}
