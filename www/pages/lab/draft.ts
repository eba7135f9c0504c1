// When unsaved work is written. Each visit, and each board worked on in it, has a draft of its own, so
// that neither another tab nor the next board overwrites it.
import { newId, VERSION } from "./database.ts";
import { clearPending, markPending, storeDraft } from "./draft-store.ts";
import type { Workbench } from "./workbench.ts";

const DELAY_MS = 500;
/** Writing a larger board than this takes long enough to do it less often. */
const LARGE_CELLS = 1 << 20;
const LARGE_DELAY_MS = 4000;

/** Keeps a draft of whatever the board becomes. `isStored` says that it has one as it is now. */
export function keepDraft(bench: Workbench, isStored: boolean): void {
  let id = newId();
  let written = isStored ? bench.save().rle : "";
  let storing = Promise.resolve();
  let isDue = false;
  let holdsFirstDrawing = true;
  let [editTimer, restTimer] = [0, 0];

  const write = (): void => {
    clearTimeout(editTimer);
    clearTimeout(restTimer);
    // Half a stroke is no board to keep.
    editTimer = bench.isInGesture ? writeSoon() : 0;
    if (!isDue || bench.isInGesture) return;
    isDue = false;
    const [{ name, census }, { rle }] = [bench.status, bench.save()];
    const draft = { version: VERSION, id, name, saved: Date.now(), rle, isEmpty: census.every((cells) => cells === 0) };
    if (rle !== written) storing = storeDraft(draft);
    written = rle;
    storing.then(() => clearPending(draft)).catch(() => {});
  };
  const writeSoon = (): number => {
    isDue = true;
    return window.setTimeout(write, bench.game.columns * bench.game.rows > LARGE_CELLS ? LARGE_DELAY_MS : DELAY_MS);
  };

  // A run is written when it comes to rest. An edit is written soon, whether the board rests or not.
  bench.onDraw(() => {
    clearTimeout(restTimer);
    restTimer = writeSoon();
  });
  let seen = bench.status;
  bench.onStatus((status) => {
    // An edit after a run ends the way back to the first drawing, so that keeps its draft.
    if (holdsFirstDrawing && status.firstGeneration > seen.firstGeneration) [id, holdsFirstDrawing] = [newId(), false];
    if (status.editCount !== seen.editCount || status.name !== seen.name) {
      markPending(id);
      editTimer ||= writeSoon();
    }
    seen = status;
  });
  bench.beforeReplace(() => {
    holdsFirstDrawing = true;
    // Browsing the library, or trying random boards, must not push real work out of the list.
    if (!bench.isOwnWork) return;
    write();
    id = newId();
  });
  for (const type of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(type, write);
}
