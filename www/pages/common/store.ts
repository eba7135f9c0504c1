// What the page remembers. `docs/formats.md` gives the format.
import type { Values } from "./game.ts";

export const STORAGE_KEY = "immigration-game.settings.v1";
const VERSION = 1;

/** A value that is `undefined` is to be forgotten. */
export type Changes = Record<string, string | undefined>;

type Area = "localStorage" | "sessionStorage";

interface Stored {
  version: number;
  values: Record<string, unknown>;
}

/** Named texts in the browser's storage. Blocked, full or corrupt storage never throws from here. */
export class Store {
  readonly #key: string;
  readonly #area: Area;
  /** What could not be saved still lasts for the visit. */
  #unsaved: Changes = {};

  constructor(key = STORAGE_KEY, area: Area = "localStorage") {
    this.#key = key;
    this.#area = area;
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
      const text = JSON.stringify({ version: VERSION, values: { ...values, ...this.#unsaved } });
      window[this.#area].setItem(this.#key, text);
      this.#unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  /** Gives a function that puts these values back as they are now. */
  snapshot(names: string[]): () => void {
    const values = this.load();
    return () => this.save(Object.fromEntries(names.map((name) => [name, values[name]])));
  }

  #read(): Stored {
    try {
      const { version, values } = JSON.parse(window[this.#area].getItem(this.#key) ?? "");
      const isRecord = values && typeof values === "object" && !Array.isArray(values);
      if (version > VERSION || (version === VERSION && isRecord)) return { version, values };
    } catch {
      // Nothing readable is stored.
    }
    return { version: VERSION, values: {} };
  }
}
