// The gallery of scenes.
import { settings as declared, pageDefaults, scenes } from "#generated/description";
import type { SettingName } from "#generated/settings";
import { cssColors } from "../../element/for-pages.ts";
import { sleep } from "../../shared/sleep.ts";
import { paintStill } from "../common/capture.ts";
import { find } from "../common/dom.ts";
import type { Values } from "../common/game.ts";
import { DEFAULTS } from "../common/page-settings.ts";
import { startEngine } from "../common/saver.ts";
import type { Preview } from "./choices.ts";

/** A picture is of this generation, on a screen of this size. */
const GENERATIONS = 150;
const SCREEN = [720, 405] as const;

/** Each has every setting that scenes decide, so that nothing of the last one lingers. */
const SCENES = scenes.map(({ name, values }) => {
  const all = { ...DEFAULTS, ...pageDefaults, ...values };
  const decided = declared.filter(({ inScenes }) => inScenes).map(({ name }) => [name, all[name]]);
  return { name, selector: `[data-scene="${name}"]`, values: Object.fromEntries(decided) as Values };
});

export function bindScenes({ settings, choices }: Preview, form: HTMLElement): void {
  for (const { name: scene, selector, values } of SCENES) {
    const button = find(selector, form);
    const isInForce = (): boolean => Object.entries(values).every(([name, value]) => settings.inForce(name) === value);
    button.addEventListener("click", () => choices.replace(values, `The scene is now ${scene}.`));
    settings.watch(Object.keys(values), () => button.setAttribute("aria-pressed", `${isInForce()}`));
  }
}

/** Plays a little of each scene, and paints it on its button. */
export async function paintScenes(form: HTMLElement): Promise<void> {
  const saver = await startEngine();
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
