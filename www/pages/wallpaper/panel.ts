// The settings that a wallpaper host shows in its own panel.

import { palettes, scenes, settings } from "#generated/description";
import { isSwitch } from "../../shared/switch.ts";
import type { Values } from "../common/game.ts";

const NAMES = [
  "scene",
  "density",
  "speed",
  "colors",
  "cell-size",
  "look",
  "palette",
  "opening",
  "text",
  "camera",
  "scoreboard",
  "flashing",
];
/** A host's slider is even, so it stops here unless the baked speed is higher. */
const FASTEST = 60;

export type Field = {
  /** The setting. */
  name: string;
  /** Wallpaper Engine allows only letters and digits. */
  key: string;
  label: string;
} & (
  | { kind: "slider"; value: number; min: number; max: number }
  | { kind: "switch"; value: boolean }
  | { kind: "list"; value: string; choices: string[] }
  | { kind: "text"; value: string }
);

/** The panel of a wallpaper with these settings baked in. */
export function panelFor(baked: Values): Field[] {
  return NAMES.flatMap((name) => settings.filter((spec) => spec.name === name)).map((spec): Field => {
    const { name, label, min = 0, max = 0 } = spec;
    const [field, value] = [{ name, label, key: name.replace("-", "") }, baked[name] ?? spec.default];
    if (spec.kind === "number") {
      const most = name === "speed" ? Math.max(FASTEST, Number(value)) : max;
      return { ...field, kind: "slider", value: Number(value), min, max: most };
    }
    if (spec.kind === "words") return { ...field, kind: "text", value };
    if (isSwitch(spec)) return { ...field, kind: "switch", value: value === "on" };
    const named = (spec.kind === "scenes" ? scenes : palettes).map(({ name }) => name);
    // An empty choice leaves it to the scene. Own colours, or an own list of scenes, become one more choice.
    const chosen = baked[name] ?? (spec.decidedByScenes ? "" : value);
    const choices = [...(spec.decidedByScenes ? [""] : []), ...(spec.choices ?? ["shuffle", ...named]), chosen];
    return { ...field, kind: "list", value: chosen, choices: [...new Set(choices)] };
  });
}
