import { palettes } from "#generated/description";
import type { Store } from "../common/store.ts";

const NAME = "wins";

/** The rounds that each team has won, across visits. A team keeps its wins when its colour or name changes. */
export class Tally {
  readonly #store: Store;
  #wins: number[];

  constructor(store: Store) {
    this.#store = store;
    this.#wins = this.#load();
  }

  /** Starting with colour 1. */
  get wins(): number[] {
    return this.#wins;
  }

  add(winner: number): void {
    // Another tab may have counted some meanwhile.
    this.#wins = this.#load();
    this.#wins[winner - 1]++;
    this.#store.save({ [NAME]: this.#wins.join() });
  }

  reset(): void {
    this.#store.save({ [NAME]: undefined });
    this.#wins = this.#load();
  }

  #load(): number[] {
    const stored = this.#store.load()[NAME]?.split(",") ?? [];
    return palettes[0].colors.map((_, index) => (/^\d{1,9}$/.test(stored[index]) ? Number(stored[index]) : 0));
  }
}
