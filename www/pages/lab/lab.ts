import { longestSide } from "#generated/description";
import labBuild from "#wasm/lab";
import { instantiate } from "../../element/wasm.ts";
import { find } from "../common/dom.ts";
import { warnOfFlashing } from "../common/flashing.ts";
import { applyValues, type Game } from "../common/game.ts";
import { boardInAddress } from "../common/handover.ts";
import { valuesInLink } from "../common/link.ts";
import { keepOffline } from "../common/offline.ts";
import { toastError } from "../common/toast.ts";
import { keepDraft, lastDraft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { bindHappened } from "./happened.ts";
import { bindKeyboard } from "./keyboard.ts";
import { startLessons } from "./lessons.ts";
import { bindLibrary } from "./library.ts";
import { bindOverlay } from "./overlay.ts";
import { bindPointer } from "./pointer.ts";
import { SavedBoards } from "./saved.ts";
import { bindBoard, bindRules } from "./setup.ts";
import { bindTabs } from "./tabs.ts";
import { bindTools, bindTransport } from "./toolbar.ts";
import { bindTour } from "./tour.ts";
import { bindExports, bindImports } from "./transfer.ts";
import { Workbench } from "./workbench.ts";

/** A link that sets one of these asks for a board of its own, not for the last draft. */
const BOARD_SETTINGS = ["columns", "rows", "rule", "edges", "colors", "density", "seed"];

function openLinkedBoard(bench: Workbench): void {
  const board = boardInAddress();
  // From here on a reload should bring back the work, not the link.
  if (board !== null && bench.open(board)) history.replaceState(null, "", location.pathname + location.search);
}

async function start(): Promise<void> {
  const game = find<Game>("immigration-game");
  const linked = valuesInLink();
  applyValues(game, { ...linked, referee: "off" });
  bindTabs();
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wantsOwnBoard = visit?.type !== "reload" && BOARD_SETTINGS.some((name) => name in linked);
  // Thumbnails are read in an instance of their own.
  const [{ PatternFile }, draft] = await Promise.all([instantiate(labBuild), wantsOwnBoard ? undefined : lastDraft()]);
  await game.ready;

  const bench = new Workbench(game);
  const [columns, rows] = bench.comfortableSize;
  const side = (name: "columns" | "rows", usual: number): string =>
    `${Math.min(linked[name] ? game[name] : usual, longestSide)}`;
  applyValues(game, { columns: side("columns", columns), rows: side("rows", rows) });
  if (linked.seed || linked.density) game.reseed(game.seed);
  else game.clear();
  if (draft) bench.open(draft.rle, draft.name);
  bench.adjust((engine) => engine.forget());

  const editor = new Editor(bench);
  const board = find(".board");
  bindPointer(bench, editor, board);
  bindKeyboard(bench, editor, board);
  bindOverlay(bench, editor, board);
  bindTools(bench, editor);
  bindTransport(bench);
  bindRules(bench);
  bindBoard(bench);
  bindHappened(bench);
  bindLibrary(bench, editor, PatternFile);
  bindImports(bench, editor);
  bindExports(bench);
  new SavedBoards(bench, PatternFile);
  find("#learn-tab").addEventListener("click", () => startLessons().catch(toastError), { once: true });
  warnOfFlashing(game, () => !game.paused && isBusy(game));
  bindTour();
  openLinkedBoard(bench);
  addEventListener("hashchange", () => openLinkedBoard(bench));
  keepDraft(bench);
  bench.publish();
  keepOffline();
}

/** A few patterns on an empty board cover too little of it to flash. */
function isBusy({ census, columns, rows }: Game): boolean {
  return census.reduce((sum, cells) => sum + cells) > (columns * rows) / 10;
}

start()
  .catch(toastError)
  .finally(() => find("main").removeAttribute("aria-busy"));
