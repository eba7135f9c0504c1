// Where unsaved work is kept. `docs/formats.md` gives the format.
import { type Draft, isBoard, newestFirst, withDatabase } from "./database.ts";

/** This tab's own storage, which survives a reload and can be written while the page unloads. */
const TAB_KEY = "immigration-game.draft.v1";
/** Names a draft with edits that the database lacks. If the page closes first, it tells the next visit so. */
const PENDING_KEY = "immigration-game.pending-draft.v1";
const DRAFTS_KEPT = 30;

type WebStorage = "sessionStorage" | "localStorage";

export interface LastDraft {
  draft?: Draft;
  /** Whether there was later work, which could not be stored. */
  isWorkLost: boolean;
}

/** This tab's draft, or else the newest of any tab. */
export async function lastDraft(): Promise<LastDraft> {
  const own = readEntry("sessionStorage", TAB_KEY);
  const pending = readEntry("localStorage", PENDING_KEY);
  if (isBoard(own) && (pending.id !== own.id || includes(own, pending))) {
    // The page may have closed before the database had it.
    storeDraft(own)
      .then(() => clearPending(own))
      .catch(() => {});
    return { draft: own, isWorkLost: false };
  }
  const drafts = await newestFirst("drafts").catch(() => []);
  const isWorkLost = "id" in pending && !drafts.some((draft) => includes(draft, pending));
  writeEntry("localStorage", PENDING_KEY, {});
  return { draft: isBoard(own) ? own : (drafts.find(({ id }) => id === own.id) ?? drafts[0]), isWorkLost };
}

/** Rejects where storage is blocked or full. The lab still works there, and Save says why it cannot. */
export function storeDraft(draft: Draft): Promise<void> {
  // A board too large for the tab's storage leaves only its id there.
  if (!writeEntry("sessionStorage", TAB_KEY, draft)) writeEntry("sessionStorage", TAB_KEY, { id: draft.id });
  return withDatabase(async (database) => {
    await database.put("drafts", draft);
    if ((await database.count("drafts")) <= DRAFTS_KEPT) return;
    for (const old of (await newestFirst("drafts")).slice(DRAFTS_KEPT)) await database.delete("drafts", old.id);
  });
}

/** Notes that a draft has just been edited. */
export function markPending(id: string): void {
  writeEntry("localStorage", PENDING_KEY, { id, saved: Date.now() });
}

/** Notes that a draft is safe, unless there has been an edit since. */
export function clearPending(draft: Draft): void {
  if (includes(draft, readEntry("localStorage", PENDING_KEY))) writeEntry("localStorage", PENDING_KEY, {});
}

/** Has a reload of this tab bring back a draft that is in the database already. */
export function pointTabAt({ id }: Draft): void {
  if (readEntry("sessionStorage", TAB_KEY).id !== id) writeEntry("sessionStorage", TAB_KEY, { id });
}

function includes(draft: Draft, pending: Partial<Draft>): boolean {
  return draft.id === pending.id && draft.saved >= Number(pending.saved);
}

function readEntry(storage: WebStorage, key: string): Partial<Draft> {
  try {
    return { ...JSON.parse(window[storage].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Says whether the storage took it. */
function writeEntry(storage: WebStorage, key: string, entry: Partial<Draft>): boolean {
  try {
    window[storage].setItem(key, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}
