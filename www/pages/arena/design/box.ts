// The box to draw in, which is a small board of the lab's.
import { arena } from "#generated/description";
import labBuild, { type Transform } from "#wasm/lab";
import { defineElement, type Game, soleLease } from "../../../element/for-pages.ts";
import { onKeyDown } from "../../../shared/keys.ts";
import { instantiate } from "../../../shared/wasm.ts";
import { bindActions, find, findAction } from "../../common/dom.ts";
import { applyValues } from "../../common/game.ts";
import { action } from "../../common/shortcuts.ts";
import { bindDrawing } from "../../drawing/drawing.ts";
import { LabRunner } from "../../drawing/lab-runner.ts";
import { Workbench } from "../../drawing/workbench.ts";

const SHORTCUTS = { r: action("turn"), m: action("mirror"), 0: action("fit") };

export async function startBox(): Promise<Workbench> {
  const section = find(".design");
  const game = find<Game>("immigration-game", section);
  const runner = new LabRunner(game, {
    leaseEngine: async () => soleLease(new (await instantiate(labBuild)).LabEngine(0)),
  });
  applyValues(game, { columns: `${arena.side}`, rows: `${arena.side}` });
  game.runner = runner;
  defineElement();
  await game.ready;

  const bench = new Workbench(game, runner);
  const editor = bindDrawing(bench, section, SHORTCUTS);
  /** A selection means nothing here, though Undo or the keys may leave one. */
  const change: Workbench["change"] = (edit) => {
    const isDone = bench.change(edit);
    if (isDone) editor.letGo();
    return isDone;
  };
  const transform = (how: Transform): unknown =>
    change((engine) => {
      engine.selectAll();
      engine.transformSelection(how, editor.color);
    });
  bindActions(
    {
      turn: () => transform("turn"),
      mirror: () => transform("mirror"),
      undo: () => change((engine) => engine.undo()),
      redo: () => change((engine) => engine.redo()),
      fit: () => bench.changeView((engine) => engine.fit()),
    },
    section,
  );
  onKeyDown(section, ({ key }) => key === "Escape" && editor.letGo());
  bench.onStatus(({ canUndo, canRedo }) => {
    findAction("undo", section).disabled = !canUndo;
    findAction("redo", section).disabled = !canRedo;
  });
  return bench;
}
