// Saved boards and drafts in IndexedDB. `docs/formats.md` gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "immigration-game";
/** Of the database, its records and the file of boards. The `rle` in a record states its own. */
export const VERSION = 1;
const CHANNEL = "immigration-game.boards";
/** Browsers give these errors no message, or one for programmers. */
const CAUSES: Record<string, string> = {
  QuotaExceededError: "The browser's storage is full. Delete some boards, or free some disk space.",
  SecurityError: "The browser blocks storage for this site.",
  VersionError: "A newer release wrote the stored boards, and they are left untouched.",
};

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

export type Draft = Omit<SavedBoard, "thumbnail">;

interface Schema extends DBSchema {
  boards: { key: string; value: SavedBoard };
  drafts: { key: string; value: Draft };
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
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(NAME, VERSION, {
      upgrade(fresh): void {
        for (const store of ["boards", "drafts"] as const) fresh.createObjectStore(store, { keyPath: "id" });
      },
    });
    return await use(database);
  } catch (error) {
    const cause = CAUSES[(error as Error).name];
    throw cause ? new Error(cause) : error;
  } finally {
    database?.close();
  }
}

/** Tells the listeners of every tab, this one included. */
export function announceDatabaseChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage("changed");
  channel.close();
}

export function onDatabaseChange(listener: () => void): void {
  new BroadcastChannel(CHANNEL).onmessage = listener;
}

/** All that this release can open of a store, the newest first. */
export async function newestFirst<Store extends "boards" | "drafts">(store: Store): Promise<Schema[Store]["value"][]> {
  const records = await withDatabase((database) => database.getAll(store));
  return records.filter(isBoard).sort((a, b) => b.saved - a.saved);
}
