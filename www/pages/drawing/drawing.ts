// A board to draw on, by pointer or by keys, as the lab and the arena have it.
import { onKeyDown } from "../../shared/keys.ts";
import { find } from "../common/dom.ts";
import { bindShortcuts, type Shortcuts } from "../common/shortcuts.ts";
import { bindCursor } from "./cursor.ts";
import { Editor } from "./editor.ts";
import { bindOverlay } from "./overlay.ts";
import { bindPointer } from "./pointer.ts";
import type { Workbench } from "./workbench.ts";

/** `within` holds the `.board`, and the controls that the shortcuts press. */
export function bindDrawing(bench: Workbench, within: HTMLElement, shortcuts: Shortcuts): Editor {
  const [editor, board] = [new Editor(bench), find(".board", within)];
  bindPointer(bench, editor, board);
  bindCursor(bench, editor, board);
  bindOverlay(bench, editor, board);
  bindShortcuts(within, shortcuts, () => bench.isInGesture);
  onKeyDown(window, ({ key }) => key === "Escape" && editor.cancel());
  return editor;
}
