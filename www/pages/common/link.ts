// Settings in a page's address.
import { settings } from "#generated/description";
import type { Values } from "./game.ts";

const FLAGS = ["paused", "controls"];

export function valuesInLink(query = location.search): Values {
  const values: Values = {};
  for (const [key, value] of new URLSearchParams(query)) {
    const name = key.trim().toLowerCase();
    if (settings.some((spec) => spec.name === name)) values[name] = value;
    else if (FLAGS.includes(name)) values[name] = /^\s*(0|false|off|no)\s*$/i.test(value) ? "" : name;
  }
  // Release 1 knew only soups and unpaced rounds, so its links do not say so.
  return "seed" in values && !("opening" in values) ? { opening: "soup", "round-length": "0", ...values } : values;
}

/** The address of one of this site's pages, with settings. */
export function linkTo(page: string, values: Values = {}): string {
  const url = new URL(page, location.href);
  url.search = `${new URLSearchParams(values)}`;
  url.hash = "";
  return url.href;
}
