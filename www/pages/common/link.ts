// Settings in a page's address.
import { settings } from "#generated/description";
import type { Values } from "./game.ts";

const FLAGS = ["paused", "controls"];
/** Only a viewer may choose this. No address, snippet or download carries it. */
export const VIEWERS_OWN = "flashing";

export function valuesInLink(query = location.search): Values {
  const values: Values = {};
  for (const [key, value] of new URLSearchParams(query)) {
    const name = key.trim().toLowerCase();
    if (name === VIEWERS_OWN) continue;
    if (settings.some((spec) => spec.name === name)) values[name] = value;
    else if (FLAGS.includes(name)) values[name] = /^\s*(0|false|off|no)\s*$/i.test(value) ? "" : name;
  }
  if (!("seed" in values)) return values;
  // Release 1 knew only soups and unpaced rounds with no words, so its links do not say so.
  return { text: "", ...(!("opening" in values) && { opening: "soup", "round-length": "0" }), ...values };
}

/** The address of one of this site's pages, with settings. */
export function linkTo(page: string, values: Values = {}): string {
  const url = new URL(page, location.href);
  url.search = `${new URLSearchParams(values)}`;
  url.hash = "";
  return url.href;
}

/** Takes settings out of this page's address, so that a reload does not bring their old values back. */
export function dropFromAddress(names: string[]): void {
  const values = valuesInLink();
  if (!names.some((name) => name in values)) return;
  // A seed with no opening would stand for a soup, and a size with no seed for the whole visit.
  const endsRound = "seed" in values && ["opening", "text", "seed"].some((name) => names.includes(name));
  for (const name of endsRound ? [...names, "seed", "columns", "rows"] : names) delete values[name];
  replaceAddress(linkTo("", values) + location.hash);
}

export function replaceAddress(address: string): void {
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
