// The list that was last changed in this browser. `docs/formats.md` gives the format.
import { Store } from "../../common/store.ts";

const store = new Store("immigration-game.tournament.v1");

/** Each is some entries, as they stand in an address. */
export interface StoredList {
  entries: string;
  /** Those that were removed from it, or renamed. */
  dismissed: string;
  /** The list whose place it took. */
  earlier: string;
}

export function storedList(): StoredList {
  return { entries: "", dismissed: "", earlier: "", ...store.load() };
}

/** Stores a list that was changed from the entries `before`. If it takes another's place, that one is kept too. */
export function storeList(before: string, { entries, dismissed }: Omit<StoredList, "earlier">): void {
  const stored = storedList();
  const isReplaced = stored.entries !== "" && (stored.entries !== before || entries === "");
  store.save({ entries, dismissed, earlier: isReplaced ? stored.entries : stored.earlier });
}
