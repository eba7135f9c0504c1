// Settings in a page's address.
import { settings } from "#generated/description";
import type { Values } from "./game.ts";

const FLAGS = ["paused", "controls"];
/** Only a viewer may choose this. No address, snippet or download carries it. */
export const VIEWERS_OWN = "flashing";

function nameOf(key: string): string {
  return key.trim().toLowerCase();
}

export function valuesInLink(query = location.search): Values {
  const values: Values = {};
  for (const [key, value] of new URLSearchParams(query)) {
    const name = nameOf(key);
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
  const dropped = endsRound ? [...names, "seed", "columns", "rows"] : names;
  changeQuery((query) => {
    for (const key of [...query.keys()]) if (nameOf(key) in values) query.delete(key);
    for (const [name, value] of Object.entries(values)) if (!dropped.includes(name)) query.set(name, value);
  });
}

/** Changes the query of this page's address. */
export function changeQuery(change: (query: URLSearchParams) => void): void {
  const url = new URL(location.href);
  change(url.searchParams);
  // Browsers ration changes of address, and a slider would use them up.
  if (url.href !== location.href) replaceAddress(url.href);
}

export function replaceAddress(address: string): void {
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
