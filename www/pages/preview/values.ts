// An element's settings, as texts to pass on.
import { pageDefaults, settings } from "#generated/description";
import type { Game } from "../../element/for-pages.ts";
import { propertyName } from "../../shared/names.ts";
import type { Values } from "../common/game.ts";
import { VIEWERS_OWN } from "../common/link.ts";

export const STORED = settings.filter(({ stored }) => stored).map(({ name }) => name);
/** Those of them that a link, a snippet or a download passes on. */
export const SHARED = STORED.filter((name) => name !== VIEWERS_OWN);
/** Those of a bare element. */
export const DEFAULTS: Values = Object.fromEntries(settings.map((spec) => [spec.name, spec.default]));

/** A setting as the element has understood it. A seed counts only if someone chose it. */
export function valueInForce(game: Game, name: string): string {
  if (name === "seed" && !game.hasAttribute("seed")) return "";
  return `${Reflect.get(game, propertyName(name)) ?? ""}`;
}

export function valuesInForce(game: Game, names: string[]): Values {
  return Object.fromEntries(names.map((name) => [name, valueInForce(game, name)]));
}

/** The settings that a bare element lacks, to be like this one. */
export function chosenValues(game: Game): Values {
  const values = valuesInForce(game, [...SHARED, ...Object.keys(pageDefaults), "seed"]);
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== DEFAULTS[name]));
}

/** The same for a page, which starts from other defaults. */
export function chosenPageValues(game: Game): Values {
  return { ...chosenValues(game), ...valuesInForce(game, Object.keys(pageDefaults)) };
}
