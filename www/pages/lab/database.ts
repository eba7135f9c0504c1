// Saved boards and drafts in IndexedDB. `docs/formats.md` gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "immigration-game";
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

export type Draft = Omit<SavedBoard, "thumbnail">;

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
    Number.isFinite(board.saved) &&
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
  } finally {
    database.close();
  }
}
