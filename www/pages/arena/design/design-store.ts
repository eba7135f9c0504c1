// Designs in the browser's storage. `docs/formats.md` gives the format. Each is small and has a key of
// its own, so it is written at once, whole, and apart from those of other tabs.
import type { Entry } from "#wasm/lab";

export const VERSION = 1;
const KEY = "immigration-game.design.v1.";
/** The design that this tab shows. */
const TAB_KEY = "immigration-game.open-design.v1";
const CHANGE = "immigration-game-designs";

export interface Design extends Entry {
  version: number;
  id: string;
  /** Milliseconds since 1970. */
  saved: number;
  /** Whether it has been sent to someone. It then stays as it is, and changes go to a copy. */
  isSent?: boolean;
}

export function isSame(one: Entry, other: Entry): boolean {
  return one.name === other.name && one.colony === other.colony;
}

/** The newest first. Blocked storage has none. */
export function storedDesigns(): Design[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY));
    return keys.flatMap((key) => read("localStorage", key) ?? []).sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** Throws where storage is blocked or full. */
export function storeDesign(design: Design): void {
  localStorage.setItem(KEY + design.id, JSON.stringify(design));
  dispatchEvent(new Event(CHANGE));
}

export function deleteDesign({ id }: Design): void {
  localStorage.removeItem(KEY + id);
  dispatchEvent(new Event(CHANGE));
}

/** Tells of changes in every tab, this one included. */
export function onDesignsChange(listener: () => void): void {
  for (const type of [CHANGE, "storage"]) addEventListener(type, listener);
}

export function designOfTab(): Design | undefined {
  return read("sessionStorage", TAB_KEY);
}

/** Has a reload of this tab bring back a design. Without that it brings back the newest. */
export function setDesignOfTab(design: Design): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(design));
  } catch {
    // `storeDesign` is what reports storage that is blocked.
  }
}

function read(storage: "localStorage" | "sessionStorage", key: string): Design | undefined {
  try {
    const design = JSON.parse(window[storage].getItem(key) ?? "");
    const hasTexts = [design.id, design.name, design.colony].every((field) => typeof field === "string");
    return design.version === VERSION && hasTexts && !Number.isNaN(new Date(design.saved).getTime())
      ? design
      : undefined;
  } catch {
    return undefined;
  }
}
