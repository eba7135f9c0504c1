// The gallery of scenes, and the ways from one scene to another.
import { settings as declared, scenes } from "#generated/description";
import { capitalized } from "../../shared/names.ts";
import { findAll } from "../common/dom.ts";
import type { Values } from "../common/game.ts";
import { FIRST_SCENE, SHARED, WHOLE_SHOW } from "../common/page-settings.ts";
import type { Store } from "../common/store.ts";
import { toast } from "../common/toast.ts";
import type { Preview } from "./choices.ts";
import { isOwn } from "./own-colors.ts";

const LAST_SCENE = "last-scene";
const TAKING_TURNS = "The scenes take turns.";

const USUAL = scenes.filter(({ isUsual }) => isUsual).map(({ name }) => name);

/**
 * The scene that the last visit ended on. If none is stored, any settings that are come from release 2, and so belong
 * to the first scene. Call it before they are read.
 */
export function recallLastScene(store: Store): string {
  const stored = store.load();
  if (stored[LAST_SCENE]) return stored[LAST_SCENE];
  const hasSettings = SHARED.some((name) => name in stored);
  store.save({ [LAST_SCENE]: FIRST_SCENE, ...(hasSettings && { scene: stored.scene ?? FIRST_SCENE }) });
  return FIRST_SCENE;
}

export function bindScenes(preview: Preview, form: HTMLElement, store: Store): void {
  const { game, saver, settings, choices } = preview;
  const [buttons, ticks] = [findAll("[data-scene]", form), findAll<HTMLInputElement>(".scene input", form)];
  const show = (): void => {
    for (const button of buttons) button.setAttribute("aria-pressed", `${button.dataset.scene === game.scene}`);
    for (const tick of ticks) tick.checked = listed(preview).includes(tick.value);
  };
  for (const button of buttons) button.addEventListener("click", () => pick(preview, `${button.dataset.scene}`));
  for (const tick of ticks) {
    tick.addEventListener("change", () => {
      const list = `${ticks.filter(({ checked }) => checked).map(({ value }) => value)}`;
      if (list) choices.change({ scene: list === `${USUAL}` ? "shuffle" : list });
      else toast("One scene must stay ticked.");
      show();
    });
  }
  settings.watch(["scene"], show);

  let shown = game.currentScene;
  saver.onBoardChange(() => {
    if (game.currentScene && game.currentScene !== shown) store.save({ [LAST_SCENE]: game.currentScene });
    shown = game.currentScene;
  });
}

/** Goes to the next scene of the list. From one that is held, it goes on with the usual list. */
export function goToNextScene(preview: Preview): void {
  const { game, choices } = preview;
  const shown = game.currentScene;
  if (listed(preview).length === 1) {
    // A link's settings were meant for its own scene.
    if (choices.isLinkVisit) pick(preview, "shuffle");
    else choices.replace(WHOLE_SHOW, TAKING_TURNS);
  }
  startNextRound(preview, shown);
}

/** Starts the round that would come after one of a scene. */
export function startNextRound(preview: Preview, after = preview.game.currentScene): void {
  const list = listed(preview);
  preview.choices.rounds.reseed(list[(list.indexOf(after) + 1) % list.length]);
}

/** Leaves a scene that would ignore the density, or the words, for the next that would not. */
export function goToSceneThat(preview: Preview, does: "hasDensity" | "takesWords"): void {
  const { game, settings, choices } = preview;
  // A round that opens with words has no soup.
  const hasWords = does === "hasDensity" && game.text !== "";
  const suits = (wanted: string): boolean =>
    scenes.some((scene) => scene.name === wanted && scene[does] && !(hasWords && scene.takesWords));
  if (suits(game.currentScene) || settings.asked("opening")) return;
  const list = listed(preview);
  const next = [...list.slice(list.indexOf(game.currentScene)), ...list].find(suits);
  if (next) choices.rounds.reseed(next);
  else if (suits(FIRST_SCENE))
    choices.replace({ scene: FIRST_SCENE }, "Your scenes would ignore that, so the scene is now Frontier.");
}

function listed({ game }: Preview): string[] {
  return game.scene === "shuffle" ? USUAL : game.scene.split(",");
}

/** Plays a scene, or the usual list, as it was made. Words and the viewer's own colours stay. */
function pick({ game, choices }: Preview, scene: string): void {
  const decided = declared.filter(
    ({ name, decidedByScenes }) => decidedByScenes && !(name === "palette" && isOwn(game.palette)),
  );
  const cleared: Values = Object.fromEntries(decided.map(({ name }) => [name, ""]));
  const message = scene === "shuffle" ? TAKING_TURNS : `The scene is now ${capitalized(scene)}.`;
  choices.replace({ ...cleared, scene }, message);
}
