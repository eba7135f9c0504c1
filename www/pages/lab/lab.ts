import labBuild, { type LabEngine } from "#wasm/lab";
import { defineElement, type Game, hasBoard, supplyEngine } from "../../element/for-pages.ts";
import { randomSeed } from "../../shared/random.ts";
import { instantiate } from "../../shared/wasm.ts";
import { find } from "../common/dom.ts";
import { applyValues, explainFailure } from "../common/game.ts";
import { valuesInLink } from "../common/link.ts";
import { keepOffline } from "../common/offline.ts";
import { toast, toastError } from "../common/toast.ts";
import { bindBoardForm } from "./board-form.ts";
import { bindCopyAndCut } from "./clipboard.ts";
import { keepDraft } from "./draft.ts";
import { bindDraftList } from "./draft-list.ts";
import { keepInTab, recoverDrafts } from "./draft-store.ts";
import { Editor } from "./editor.ts";
import { bindExports } from "./exports.ts";
import { bindFate } from "./fate.ts";
import { bindFlashing } from "./flashing.ts";
import { bindGraph } from "./graph.ts";
import { bindImports } from "./imports.ts";
import { bindKeyboard } from "./keyboard.ts";
import { bindLabel } from "./label.ts";
import { bindLessons } from "./lessons.ts";
import { bindLibrary } from "./library.ts";
import { bindLinks } from "./links.ts";
import { bindOverlay } from "./overlay.ts";
import { bindPointer } from "./pointer.ts";
import { bindRulesForm } from "./rules-form.ts";
import { SavedBoards } from "./saved.ts";
import { bindTabs } from "./tabs.ts";
import { startThumbnails } from "./thumbnail.ts";
import { bindTools } from "./toolbar.ts";
import { bindTour } from "./tour.ts";
import { bindTransport } from "./transport.ts";
import { Workbench } from "./workbench.ts";

/** A link that sets one of these asks for a board of its own, not for the last draft. */
const BOARD_SETTINGS = ["columns", "rows", "rule", "edges", "colors", "density", "seed"];
const WORK_LOST = "Your last changes were lost: the lab was closed before they could be stored.";

async function startLab(): Promise<LabEngine> {
  const { LabEngine } = await instantiate(labBuild);
  return new LabEngine(randomSeed());
}

async function start(): Promise<void> {
  const game = find<Game>("immigration-game");
  const engine = supplyEngine(game, startLab);
  defineElement();
  explainFailure(game);
  const linked = valuesInLink();
  applyValues(game, { ...linked, referee: "off" });
  bindTabs();
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wantsOwnBoard = visit?.type !== "reload" && BOARD_SETTINGS.some((name) => name in linked);
  const [thumbnails, recovery] = await Promise.all([startThumbnails(), recoverDrafts()]);
  const last = wantsOwnBoard ? undefined : recovery.last;
  await game.ready;

  if (linked.seed || linked.density) game.reseed(game.seed);
  // A link that asks to play may have counted generations of the empty board by now.
  else game.clear();
  const bench = new Workbench(game, engine);
  if (last && bench.open(last.rle, { name: last.name })) keepInTab(last);
  bench.adjust((lab) => lab.forgetHistory());

  const editor = new Editor(bench);
  const board = find(".board");
  bindPointer(bench, editor, board);
  bindKeyboard(bench, editor, board);
  bindOverlay(bench, editor, board);
  bindTools(bench, editor);
  bindTransport(bench);
  bindRulesForm(bench);
  bindBoardForm(bench);
  bindFate(bench);
  bindGraph(bench);
  bindLibrary(bench, editor, thumbnails.drawThumbnail);
  bindImports(bench, editor);
  bindCopyAndCut(editor);
  bindExports(bench);
  bindLabel(bench);
  new SavedBoards(bench, editor, thumbnails.drawThumbnail);
  bindDraftList(bench, editor, thumbnails);
  bindLessons();
  bindFlashing(game);
  bindTour();
  keepDraft(bench, { ...recovery, last });
  bindLinks(bench);
  if (recovery.isWorkLost) toast(WORK_LOST, { lasting: true });
  bench.publish();
  keepOffline();
}

start()
  .catch(toastError)
  .finally(() => {
    document.body.classList.toggle("failed", !hasBoard(find<Game>("immigration-game")));
    find("main").removeAttribute("aria-busy");
  });
