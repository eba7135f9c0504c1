// Unsaved work. Each visit writes a draft of its own, so that two tabs cannot overwrite each other.
import { type Draft, isBoard, newId, VERSION, withDatabase } from "./database.ts";
import type { Workbench } from "./workbench.ts";

/** This tab's own storage, which survives a reload and can be written while the page unloads. */
const TAB_KEY = "immigration-game.draft.v1";
const DRAFTS_KEPT = 12;
const QUIET_MS = 500;
/** Writing a larger board than this takes long enough to wait for a real break. */
const LARGE_CELLS = 1 << 20;
const LARGE_QUIET_MS = 4000;

/** This tab's draft, or else the newest of any tab. */
export async function lastDraft(): Promise<Draft | undefined> {
  let own: Partial<Draft> | undefined;
  try {
    own = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}");
  } catch {
    // The database may still have it.
  }
  if (isBoard(own)) return own;
  const drafts = await withDatabase((database) => database.getAll("drafts")).catch(() => []);
  const newestFirst = drafts.filter(isBoard).sort((a, b) => b.saved - a.saved);
  return newestFirst.find(({ id }) => id === own?.id) ?? newestFirst[0];
}

export function keepDraft(bench: Workbench): void {
  const id = newId();
  let timer = 0;
  let written = "";
  let isDue = false;

  const write = (): void => {
    clearTimeout(timer);
    if (!isDue) return;
    isDue = false;
    const draft = { version: VERSION, id, name: bench.name, saved: Date.now(), rle: bench.write("short-rle") };
    if (draft.rle === written) return;
    written = draft.rle;
    // A board too large for the tab's storage leaves only its id there.
    for (const value of [{ id }, draft]) {
      try {
        sessionStorage.setItem(TAB_KEY, JSON.stringify(value));
      } catch {
        break;
      }
    }
    // Where storage is blocked the lab still works, and Save says why it cannot.
    store(draft).catch(() => {});
  };
  bench.onDraw(() => {
    isDue = true;
    clearTimeout(timer);
    timer = window.setTimeout(write, bench.game.columns * bench.game.rows > LARGE_CELLS ? LARGE_QUIET_MS : QUIET_MS);
  });
  for (const type of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(type, write);
}

function store(draft: Draft): Promise<void> {
  return withDatabase(async (database) => {
    await database.put("drafts", draft);
    if ((await database.count("drafts")) <= DRAFTS_KEPT) return;
    const [oldest] = (await database.getAll("drafts")).filter(isBoard).sort((a, b) => a.saved - b.saved);
    await database.delete("drafts", oldest.id);
  });
}
