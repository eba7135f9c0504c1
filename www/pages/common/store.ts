// What the page remembers. `docs/formats.md` gives the format.
import type { Values } from "./game.ts";

export const STORAGE_KEY = "immigration-game.settings.v1";
const VERSION = 1;

/** A value that is `undefined` is to be forgotten. */
export type Changes = Record<string, string | undefined>;

interface Stored {
  version: number;
  values: Record<string, unknown>;
}

/** Named texts in `localStorage`. Blocked, full or corrupt storage never throws from here. */
export class Store {
  readonly #key: string;
  /** What could not be saved still lasts for the visit. */
  #unsaved: Changes = {};

  constructor(key = STORAGE_KEY) {
    this.#key = key;
  }

  load(): Values {
    const { version, values } = this.#read();
    const entries = Object.entries({ ...(version === VERSION && values), ...this.#unsaved });
    return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
  }

  /** Saves these values among the others, and says whether it could. */
  save(changes: Changes): boolean {
    this.#unsaved = { ...this.#unsaved, ...changes };
    // Reading again keeps what another tab has saved meanwhile.
    const { version, values } = this.#read();
    if (version > VERSION) return false;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, values: { ...values, ...this.#unsaved } }));
      this.#unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  #read(): Stored {
    try {
      const { version, values } = JSON.parse(localStorage.getItem(this.#key) ?? "");
      const isRecord = values && typeof values === "object" && !Array.isArray(values);
      if (version > VERSION || (version === VERSION && isRecord)) return { version, values };
    } catch {
      // Nothing readable is stored.
    }
    return { version: VERSION, values: {} };
  }
}
