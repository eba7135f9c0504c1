import type { Store } from "../common/store.ts";

const BY_NAME = "wins-by-name";
/** Release 2 counted by a team's number. */
const BY_NUMBER = "wins";

/** The rounds that each team has won, across visits, by the name that it had when it won. */
export class Tally {
  readonly #store: Store;
  #wins: Map<string, number>;

  constructor(store: Store) {
    this.#store = store;
    this.#wins = this.#load();
  }

  winsOf(name: string): number {
    return this.#wins.get(name) ?? 0;
  }

  add(name: string): void {
    this.#store.save({ [BY_NAME]: this.#count([[name, 1]]) });
  }

  reset(): void {
    this.#store.save({ [BY_NAME]: undefined, [BY_NUMBER]: undefined });
    this.#wins = this.#load();
  }

  /** Credits wins that were counted by number to the names that the viewer's own settings show them beside. */
  migrate(namesUnder: (palette: string, teams: string) => string[]): void {
    const { [BY_NUMBER]: numbered, palette = "", teams = "" } = this.#store.load();
    if (numbered === undefined) return;
    const counts = numbered.split(",").map(Number);
    const named = namesUnder(palette, teams).map((name, index): [string, number] => [name, counts[index]]);
    this.#store.save({ [BY_NAME]: this.#count(named.filter(isScore)), [BY_NUMBER]: undefined });
  }

  /** Adds some wins, and gives the whole tally as it is stored. */
  #count(scores: [string, number][]): string {
    // Another tab may have counted some meanwhile.
    this.#wins = this.#load();
    for (const [name, wins] of scores) this.#wins.set(name, this.winsOf(name) + wins);
    return JSON.stringify(Object.fromEntries(this.#wins));
  }

  #load(): Map<string, number> {
    try {
      return new Map(Object.entries(JSON.parse(this.#store.load()[BY_NAME] ?? "{}")).filter(isScore));
    } catch {
      // Nothing readable is stored.
      return new Map();
    }
  }
}

function isScore(entry: [string, unknown]): entry is [string, number] {
  return Number.isSafeInteger(entry[1]) && (entry[1] as number) > 0;
}
