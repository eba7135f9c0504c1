// The remembered settings. `docs/formats.md` gives the format.
import { settings } from "#generated/description";
import type { Values } from "../common/game.ts";

export const STORAGE_KEY = "immigration-game.settings.v1";
const VERSION = 1;

interface Stored {
  version: number;
  values: Record<string, unknown>;
}

/** Settings in `localStorage`. Blocked, full or corrupt storage never throws from here. */
export class SettingsStore {
  readonly #key: string;

  constructor(key = STORAGE_KEY) {
    this.#key = key;
  }

  load(): Values {
    const { version, values } = this.#read();
    const known = settings.filter(
      ({ name, stored }) => stored && version === VERSION && typeof values[name] === "string",
    );
    return Object.fromEntries(known.map(({ name }) => [name, values[name] as string]));
  }

  /** Saves these values among the others, and says whether it could. An empty value is forgotten. */
  save(changes: Values): boolean {
    // Reading again keeps what another tab has saved meanwhile.
    const { version, values } = this.#read();
    if (version > VERSION) return false;
    for (const { name, stored } of settings) {
      if (stored && name in changes) values[name] = changes[name] || undefined;
    }
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, values }));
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
