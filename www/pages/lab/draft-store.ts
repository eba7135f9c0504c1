// Where unsaved work is kept, and how a visit finds it again. `docs/formats.md` gives the format.
import { type Draft, isBoard, newestFirst, withDatabase } from "./database.ts";

/** Boards that nobody has worked on take turns in this one record, which is not listed. */
export const UNTOUCHED_ID = "untouched";
/** This tab's own storage, which survives a reload and can be written while the page unloads. */
const TAB_KEY = "immigration-game.draft.v1";
/** Starts the key of each draft with edits that the database lacks. */
const PENDING_KEY = "immigration-game.pending-draft.v1";

type WebStorage = "sessionStorage" | "localStorage";
/** A whole draft, or only its id and the time of its last change. */
type Entry = Partial<Draft>;

/** An open page holds a lock on each of its pending drafts, so that no other takes them for lost. */
const lockReleases = new Map<string, () => void>();

export interface Recovery {
  /** This tab's board, or else the newest of any tab. */
  last?: Draft;
  /** Those that a page closed on before the database had them. */
  unstored: Draft[];
  /** Whether a page closed on work that is now nowhere. */
  isWorkLost: boolean;
}

export async function recoverDrafts(): Promise<Recovery> {
  const [own, abandoned] = [readEntry("sessionStorage", TAB_KEY), await takeAbandonedEntries()];
  const stored = await newestFirst("drafts").catch(() => []);
  // A page may close after the database has taken a draft, and before it hears so.
  for (const draft of abandoned.filter(isBoard)) if (isAmong(stored, draft)) clearPending(draft);
  const unstored = [own, ...abandoned]
    .filter(isBoard)
    .filter((entry) => entry.id !== UNTOUCHED_ID && !isAmong(stored, entry));
  const drafts = [...unstored, ...stored].sort((a, b) => b.saved - a.saved);
  return {
    last: isBoard(own) ? own : (drafts.find(({ id }) => id === own.id) ?? drafts[0]),
    unstored,
    isWorkLost: abandoned.some((entry) => entry.saved && !entry.rle && !isAmong(drafts, entry)),
  };
}

/** Rejects where storage is blocked or full. */
export async function storeDraft(draft: Draft): Promise<void> {
  await withDatabase((database) => database.put("drafts", draft));
}

/** Deletes some drafts, unless one has been written again since it was read. Says whether it did. */
export function deleteDrafts(drafts: Draft[]): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("drafts", "readwrite");
    const stored = await Promise.all(drafts.map(({ id }) => store.get(id)));
    const areUnchanged = stored.every((draft, index) => !draft || draft.saved === drafts[index].saved);
    await Promise.all([done, ...(areUnchanged ? drafts.map(({ id }) => store.delete(id)) : [])]);
    return areUnchanged;
  });
}

/** Has a reload of this tab bring back a draft. One too large for the tab's storage is only named there. */
export function keepInTab(draft: Draft): void {
  const { id, saved } = draft;
  if (!writeEntry("sessionStorage", TAB_KEY, draft)) writeEntry("sessionStorage", TAB_KEY, { id, saved });
}

/** Notes that the database lacks an edit, or a whole draft. Says whether the note could be kept. */
export function markPending(entry: Entry & { id: string }): boolean {
  const key = pendingKey(entry.id);
  if (!writeEntry("localStorage", key, entry)) return false;
  if (!lockReleases.has(key)) {
    const released = new Promise<void>((release) => lockReleases.set(key, release));
    navigator.locks?.request(key, () => released);
  }
  return true;
}

/** Notes that a draft is safe, unless there has been an edit since. */
export function clearPending(draft: Draft): void {
  const key = pendingKey(draft.id);
  if (!isAmong([draft], readEntry("localStorage", key))) return;
  localStorage.removeItem(key);
  lockReleases.get(key)?.();
  lockReleases.delete(key);
}

/** The pending entries of pages that have closed. A whole draft stays where it is until it is stored. */
async function takeAbandonedEntries(): Promise<Entry[]> {
  try {
    const locks = (await navigator.locks?.query())?.held ?? [];
    const isAbandoned = (key: string): boolean =>
      key.startsWith(PENDING_KEY) && !locks.some(({ name }) => name === key);
    return Object.keys(localStorage)
      .filter(isAbandoned)
      .map((key) => {
        const entry = readEntry("localStorage", key);
        if (!entry.rle) localStorage.removeItem(key);
        return entry;
      });
  } catch {
    return [];
  }
}

function pendingKey(id: string): string {
  return `${PENDING_KEY}.${id}`;
}

/** Whether one of some drafts is the entry's, and no older than it. */
function isAmong(drafts: Draft[], entry: Entry): boolean {
  return drafts.some(({ id, saved }) => id === entry.id && saved >= Number(entry.saved));
}

function readEntry(storage: WebStorage, key: string): Entry {
  try {
    return { ...JSON.parse(window[storage].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Says whether the storage took it. */
function writeEntry(storage: WebStorage, key: string, entry: Entry): boolean {
  try {
    window[storage].setItem(key, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}
