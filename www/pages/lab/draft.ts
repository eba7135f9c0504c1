// When unsaved work is written. Each visit, and each board worked on in it, has a draft of its own, so
// that neither another tab nor the next board overwrites it.

import type { Status } from "#wasm/lab";
import { newId } from "../../shared/random.ts";
import { askBeforeLeaving } from "../common/leaving.ts";
import type { Workbench } from "../drawing/workbench.ts";
import { BoardFile } from "./board-file.ts";
import { VERSION } from "./database.ts";
import { keepInTab, markPending, type Recovery, storeDraft, UNTOUCHED_ID } from "./draft-store.ts";
import { PendingDrafts } from "./pending-drafts.ts";

const DELAY_MS = 500;
/** Writing a larger board than this, or a plane with more live cells, takes long enough to do it less often. */
const LARGE_CELLS = 1 << 20;
const LARGE_DELAY_MS = 4000;

function cellsToWrite({ game, camera }: Workbench): number {
  return camera.extent ? game.columns * game.rows : game.census.reduce((sum, cells) => sum + cells);
}

/** Keeps a draft of whatever the board becomes, and stores what earlier visits could not. */
export function keepDraft(bench: Workbench, { last, unstored }: Recovery): void {
  const pending = new PendingDrafts();
  for (const draft of unstored) pending.add(draft);

  const file = new BoardFile(bench);
  let id = newId();
  let written = last ? file.text : "";
  let seen = bench.status;
  let [isDue, isEdited] = [false, false];
  /** Whether the run's start is a drawing to keep. Strokes on a board that goes on playing are not. */
  let keepsStart = true;
  let [editTimer, restTimer] = [0, 0];

  const noteEdits = (status: Status): void => {
    if (bench.isOwnWork && (status.editCount !== seen.editCount || status.name !== seen.name)) {
      // An edit after a run ends the way back to its start, so that keeps its draft.
      const startsNewDraft = keepsStart && !isEdited && status.firstGeneration > seen.firstGeneration;
      if (startsNewDraft) id = newId();
      keepsStart = bench.game.paused || (keepsStart && !startsNewDraft);
      isEdited = true;
      markPending({ id, saved: Date.now() });
      editTimer ||= writeSoon();
    }
    seen = status;
  };
  const write = (): void => {
    noteEdits(bench.status);
    clearTimeout(editTimer);
    clearTimeout(restTimer);
    // Half a stroke is no board to keep.
    editTimer = bench.isInGesture ? writeSoon() : 0;
    if (!isDue || bench.isInGesture) return;
    const rle = file.text;
    if (!rle) return;
    const draft = {
      version: VERSION,
      id: bench.isOwnWork ? id : UNTOUCHED_ID,
      name: seen.name,
      saved: Date.now(),
      rle,
    };
    if (isEdited || rle !== written) {
      keepInTab(draft);
      if (isEdited || pending.has(draft.id)) pending.add(draft);
      // With no edit, all that a failure loses is generations that can be played again.
      else storeDraft(draft).catch(() => {});
    }
    [written, isDue, isEdited] = [rle, false, false];
  };
  const writeSoon = (): number => {
    isDue = true;
    return window.setTimeout(write, cellsToWrite(bench) > LARGE_CELLS ? LARGE_DELAY_MS : DELAY_MS);
  };

  // A run is written when it comes to rest. An edit is written soon, whether the board rests or not.
  bench.onDraw(() => {
    clearTimeout(restTimer);
    restTimer = writeSoon();
  });
  bench.onStatus((status) => {
    noteEdits(status);
    // Once a drawing runs, the next edit may take its place at any moment.
    if (isEdited && keepsStart && bench.game.generation > status.firstGeneration) write();
  });
  bench.beforeReplace(() => {
    if (bench.isOwnWork) write();
    [id, keepsStart] = [newId(), true];
  });
  addEventListener("visibilitychange", write);
  askBeforeLeaving(() => {
    write();
    return pending.isAtRisk || (!bench.isInGesture && bench.isOwnWork && !file.text);
  });
  addEventListener("pagehide", () => {
    if (bench.isInGesture) bench.cancelGesture();
    write();
  });
}
