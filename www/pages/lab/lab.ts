import labBuild from "#wasm/lab";
import { defineElement, type Game, soleLease } from "../../element/for-pages.ts";
import { randomSeed } from "../../shared/random.ts";
import { instantiate } from "../../shared/wasm.ts";
import { find } from "../common/dom.ts";
import { attributesOf, explainFailure } from "../common/game.ts";
import { Link } from "../common/link.ts";
import { keepOffline } from "../common/offline.ts";
import { PageSettings } from "../common/page-settings.ts";
import { toast, toastError } from "../common/toast.ts";
import { bindDrawing } from "../drawing/drawing.ts";
import { LabRunner } from "../drawing/lab-runner.ts";
import { bindWheel } from "../drawing/pointer.ts";
import { startThumbnails } from "../drawing/thumbnail.ts";
import { Workbench } from "../drawing/workbench.ts";
import { bindBoardForm } from "./board-form.ts";
import { keepDraft } from "./draft.ts";
import { bindDraftList } from "./draft-list.ts";
import { keepInTab, recoverDrafts } from "./draft-store.ts";
import { bindExplanation } from "./explanation.ts";
import { bindExports } from "./exports.ts";
import { bindFlashing } from "./flashing.ts";
import { bindGraph } from "./graph.ts";
import { bindImports } from "./imports.ts";
import { bindLabel } from "./label.ts";
import { bindLessons } from "./lessons.ts";
import { bindLibrary } from "./library.ts";
import { bindLinks } from "./links.ts";
import { ObjectList } from "./objects.ts";
import { bindRulesForm } from "./rules-form.ts";
import { SavedBoards } from "./saved.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { bindSpeed } from "./speed.ts";
import { bindTabs } from "./tabs.ts";
import { bindTools } from "./toolbar.ts";
import { bindTour } from "./tour.ts";
import { bindTransport } from "./transport.ts";

/** A link that sets one of these asks for a board of its own, not for the last draft. */
const BOARD_SETTINGS = ["columns", "rows", "rule", "edges", "colors", "density", "seed"];
const WORK_LOST = "Your last changes were lost: the lab was closed before they could be stored.";

const game = find<Game>("immigration-game");

async function start(): Promise<void> {
  const runner = new LabRunner(game, {
    async leaseEngine() {
      const [{ LabEngine }, linked] = await Promise.all([instantiate(labBuild), linking]);
      settings.set("link", { ...linked, referee: undefined });
      return soleLease(new LabEngine(randomSeed()));
    },
  });
  const settings: PageSettings = new PageSettings(runner, attributesOf(game));
  const linking = Link.open(labBuild).then((link) => link.values());
  game.runner = runner;
  defineElement();
  explainFailure(game);
  bindTabs();
  const [linked, thumbnails, recovery] = await Promise.all([linking, startThumbnails(), recoverDrafts()]);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wantsOwnBoard = visit?.type !== "reload" && BOARD_SETTINGS.some((name) => name in linked);
  const last = wantsOwnBoard ? undefined : recovery.last;
  await game.ready;

  if (linked.seed || linked.density) game.reseed(game.seed);
  // A link that asks to play may have counted generations of the empty board by now.
  else game.clear();
  const bench = new Workbench(game, runner);
  if (last && bench.open(last.rle, { name: last.name })) keepInTab(last);
  bench.adjust((lab) => lab.forgetHistory());

  const editor = bindDrawing(bench, find("main"), SHORTCUTS);
  bindWheel(bench, find(".board"));
  bindExplanation(bench, editor);
  bindTools(bench, editor);
  bindTransport(bench);
  bindSpeed(bench, settings);
  bindRulesForm(bench);
  bindBoardForm(bench, settings);
  bindGraph(bench);
  new ObjectList(bench, editor);
  bindLibrary(bench, editor, thumbnails.drawThumbnail);
  bindExports(bench);
  bindLabel(bench);
  bindImports(bench, editor, new SavedBoards(bench, editor, thumbnails.drawThumbnail));
  bindDraftList(bench, editor, thumbnails);
  bindLessons();
  bindFlashing(game, settings);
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
    document.body.classList.toggle("failed", !game.runner.hasStarted);
    find("main").removeAttribute("aria-busy");
  });
