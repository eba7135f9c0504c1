// Settings in a page's address.
import { instantiate, type WasmBuild } from "../../shared/wasm.ts";
import type { Values } from "./game.ts";

type ReadLink = (query: string) => [name: string, text: string][];

/** The settings in this page's address. */
export class Link {
  readonly #read: ReadLink;

  /** Rust reads it, so it needs the page's wasm. */
  static async open(build: WasmBuild<{ readLink: ReadLink }>): Promise<Link> {
    return new Link((await instantiate(build)).readLink);
  }

  private constructor(read: ReadLink) {
    this.#read = read;
  }

  values(query = location.search): Values {
    return Object.fromEntries(this.#read(query));
  }

  /** Takes settings out of the address, so that a reload does not bring their old values back. */
  drop(names: string[]): void {
    const values = this.values();
    if (!names.some((name) => name in values)) return;
    // A seed with no opening would stand for a soup, and a size with no seed for the whole visit.
    const endsRound = "seed" in values && ["opening", "text", "seed"].some((name) => names.includes(name));
    const dropped = endsRound ? [...names, "seed", "columns", "rows"] : names;
    changeQuery((query) => {
      for (const key of [...query.keys()]) if (key.trim().toLowerCase() in values) query.delete(key);
      for (const [name, value] of Object.entries(values)) if (!dropped.includes(name)) query.set(name, value);
    });
  }
}

/** The address of one of this site's files, or with only a query, of this page. */
export function linkTo(path: string): string {
  return new URL(path, location.href).href;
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
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
