// A visit by someone else's link. Nothing that is done during one replaces a value of the viewer's own.
import { randomSeed } from "../../shared/random.ts";
import type { Values } from "../common/game.ts";
import { changeQuery } from "../common/link.ts";
import { STORED } from "../common/page-settings.ts";
import { type Changes, Store } from "../common/store.ts";

const KEY = "immigration-game.visit.v1";
/** The address gets a number at the first change, by which a reload finds the visit again. */
const PARAMETER = "visit";

function numberInAddress(): string | null {
  return new URLSearchParams(location.search).get(PARAMETER);
}

function changesOf(number: string | null): Store {
  return new Store(`${KEY}.${number}.changed`, "sessionStorage");
}

/** Whether the address is that of a visit in this tab during which something was changed. A bookmark of it is not. */
export function isVisitInAddress(): boolean {
  return Object.keys(changesOf(numberInAddress()).load()).length > 0;
}

export class LinkVisit {
  readonly #number = numberInAddress() ?? `${randomSeed()}`;
  readonly #own: Store;
  /** The settings that the viewer has changed, which lie over the link's. */
  readonly #changed = changesOf(this.#number);
  /** The values that this visit has added to the viewer's own. */
  readonly #added = new Store(`${KEY}.${this.#number}.added`, "sessionStorage");

  constructor(own: Store) {
    this.#own = own;
  }

  get changed(): Values {
    return this.#changed.load();
  }

  /** Keeps some settings until the visit ends. */
  keep(values: Values): void {
    this.#changed.save(values);
    changeQuery((query) => query.set(PARAMETER, this.#number));
  }

  /** Says whether the viewer's store may take these changes, which it may if they replace nothing there. */
  admit(changes: Changes): boolean {
    const [stored, added] = [this.#own.load(), this.#added.load()];
    const isOwn = (name: string): boolean => name in stored && stored[name] !== added[name];
    const entries = Object.entries(changes);
    if (entries.some(([name, value]) => isOwn(name) && value !== stored[name])) return false;
    this.#added.save(Object.fromEntries(entries.filter(([name]) => !isOwn(name))));
    return true;
  }

  /** Gives a function that puts back what the visit has added under these names. */
  snapshot(names: string[]): () => void {
    return this.#added.snapshot(names);
  }

  /** Leaves the viewer's settings as they would be without the visit. */
  end(): void {
    const stored = this.#own.load();
    // Another tab may have changed one since.
    const added = STORED.filter((name) => stored[name] === this.#added.load()[name]);
    this.#own.save(Object.fromEntries(added.map((name) => [name, undefined])));
    changeQuery((query) => query.delete(PARAMETER));
  }
}
