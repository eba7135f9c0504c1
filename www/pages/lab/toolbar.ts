// The tools, the inks, and the buttons that edit.
import { palettes } from "#generated/description";
import { bindActions, create, find, findAction, findAll } from "../common/dom.ts";
import type { Editor, Tool } from "../drawing/editor.ts";
import { zoomAt } from "../drawing/pointer.ts";
import type { Workbench } from "../drawing/workbench.ts";

const ZOOM_STEP = 1.5;

export function bindTools(bench: Workbench, editor: Editor): void {
  for (const choice of findAll<HTMLInputElement>("[name=tool]")) {
    choice.addEventListener("click", () => {
      editor.tool = choice.value as Tool;
      find(".board").dataset.tool = choice.value;
      editor.letGo();
    });
  }
  const inks = palettes[0].colors.map((ink, index) => {
    const choice = create("input", { type: "radio", name: "ink", value: `${index + 1}`, checked: index === 0 });
    choice.setAttribute("aria-label", `Colour ${index + 1}`);
    choice.addEventListener("change", () => {
      editor.color = index + 1;
      if (editor.stamp) editor.transform("recolor");
      else if (editor.tool === "erase") find("[name=tool][value=draw]").click();
    });
    const swatch = find(".inks").appendChild(create("label", { className: "swatch" }, choice, `${index + 1}`));
    swatch.style.background = ink;
    return { choice, swatch };
  });
  const zoom = (factor: number): void =>
    zoomAt(bench, factor, [bench.game.clientWidth / 2, bench.game.clientHeight / 2]);
  const whilePaused = (action: () => void): void => {
    bench.game.pause();
    action();
  };
  bindActions({
    undo: () => whilePaused(() => bench.change((engine) => engine.undo())),
    redo: () => whilePaused(() => bench.change((engine) => engine.redo())),
    clear: () => whilePaused(() => bench.replace((engine) => engine.clear())),
    new: () => whilePaused(() => bench.replace((engine) => engine.startAnew())),
    turn: () => editor.transform("turn"),
    mirror: () => editor.transform("mirror"),
    recolor: () => editor.transform("recolor"),
    copy: () => {
      const copied = editor.copy();
      // The Paste button works even where the system's clipboard is closed.
      if (copied) navigator.clipboard?.writeText(copied).catch(() => {});
    },
    paste: () => editor.hold(editor.copied),
    delete: () => editor.erase(),
    done: () => editor.letGo(),
    "zoom-in": () => zoom(ZOOM_STEP),
    "zoom-out": () => zoom(1 / ZOOM_STEP),
    fit: () => bench.changeView((engine) => engine.fit()),
    "fit-rest": () => bench.changeView((engine) => engine.fitWithoutGliders()),
  });

  bench.onStatus(({ canUndo, canRedo, census, hasEscapedGliders }) => {
    findAction("undo").disabled = !canUndo;
    findAction("redo").disabled = !canRedo;
    findAction("fit-rest").hidden = !hasEscapedGliders;
    findAction("paste").hidden = !editor.copied;
    find(".selection-bar").hidden = !editor.stamp && !editor.selection;
    for (const part of findAll(".for-selection")) part.hidden = !editor.selection;
    inks.forEach(({ choice, swatch }, index) => {
      choice.disabled = swatch.hidden = index >= census.length;
    });
    if (editor.color > census.length) {
      editor.color = 1;
      inks[0].choice.checked = true;
    }
  });
}
