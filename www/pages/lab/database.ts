// Saved boards and drafts in IndexedDB. `docs/formats.md` gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "immigration-game";
/** Of the database, its records and the file of boards. The `rle` in a record states its own. */
export const VERSION = 1;

export interface SavedBoard {
  version: number;
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  saved: number;
  rle: string;
  /** A PNG as a data URL. */
  thumbnail: string;
}

export interface Draft extends Omit<SavedBoard, "thumbnail"> {
  /** A draft with no live cells is not listed. */
  isEmpty?: boolean;
}

interface Schema extends DBSchema {
  boards: { key: string; value: SavedBoard };
  drafts: { key: string; value: Draft };
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("-");
}

/** Whether something stored or imported is a board that this release can open. */
export function isBoard(value: unknown): value is Draft {
  const board = (value ?? {}) as Record<string, unknown>;
  return (
    board.version === VERSION &&
    typeof board.saved === "number" &&
    !Number.isNaN(new Date(board.saved).getTime()) &&
    [board.id, board.name, board.rle].every((field) => typeof field === "string")
  );
}

/** Holds the database only while it is used, so that this tab never blocks another's upgrade. */
export async function withDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh): void {
      for (const store of ["boards", "drafts"] as const) fresh.createObjectStore(store, { keyPath: "id" });
    },
  }).catch((error: Error) => {
    throw error.name === "VersionError" ? new Error("A newer release wrote them, and they are left untouched.") : error;
  });
  try {
    return await use(database);
  } catch (error) {
    // Browsers give this one no message.
    const isFull = (error as Error).name === "QuotaExceededError";
    throw isFull ? new Error("The browser's storage is full. Delete some boards, or free some disk space.") : error;
  } finally {
    database.close();
  }
}

/** All that this release can open of a store, the newest first. */
export async function newestFirst<Store extends "boards" | "drafts">(store: Store): Promise<Schema[Store]["value"][]> {
  const records = await withDatabase((database) => database.getAll(store));
  return records.filter(isBoard).sort((a, b) => b.saved - a.saved);
}
