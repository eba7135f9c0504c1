// The gallery of presets.
import { pageDefaults, presets, settings } from "#generated/description";
import type { SettingName } from "#generated/settings";
import { cssColors, type Game, paintStill, startSaver } from "../../element/for-pages.ts";
import { sleep } from "../../shared/sleep.ts";
import { find } from "../common/dom.ts";
import { type Values, watchAttributes } from "../common/game.ts";
import type { Choices } from "./choices.ts";
import { DEFAULTS, valueInForce } from "./values.ts";

/** A picture is of this generation, on a screen of this size. */
const GENERATIONS = 150;
const SCREEN = [720, 405] as const;

/** Each has every setting that presets decide, so that nothing of the last one lingers. */
const SCENES = presets.map(({ name, values }) => {
  const all = { ...DEFAULTS, ...pageDefaults, ...values };
  const decided = settings.filter(({ inPresets }) => inPresets).map(({ name }) => [name, all[name]]);
  return { name, selector: `[data-preset="${name}"]`, values: Object.fromEntries(decided) as Values };
});

export function bindScenes(game: Game, form: HTMLElement, choices: Choices): void {
  for (const { name: scene, selector, values } of SCENES) {
    const button = find(selector, form);
    const isInForce = (): boolean =>
      Object.entries(values).every(([name, value]) => valueInForce(game, name) === value);
    button.addEventListener("click", () => choices.replace(values, `The scene is now ${scene}.`));
    watchAttributes(game, () => button.setAttribute("aria-pressed", `${isInForce()}`), Object.keys(values));
  }
}

/** Plays a little of each scene, and paints it on its button. */
export async function paintScenes(form: HTMLElement): Promise<void> {
  const saver = await startSaver();
  for (const [index, { selector, values }] of SCENES.entries()) {
    for (const [name, value] of Object.entries(values)) saver.set(name as SettingName, value, cssColors);
    saver.setScreen(...SCREEN, 1);
    // Seeds in a row give openings of every kind.
    saver.reseed(2 + index);
    for (let generation = 0; generation < GENERATIONS; generation++) saver.step();
    paintStill(saver, find(`${selector} canvas`, form));
    await sleep();
  }
  saver.free();
}
