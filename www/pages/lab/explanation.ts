import { find, setText } from "../common/dom.ts";
import { describeCell } from "../drawing/cursor.ts";
import type { Editor } from "../drawing/editor.ts";
import type { Workbench } from "../drawing/workbench.ts";

const INVITATION = "Point at a cell, or tap it with the ? tool, to see why it will live, die or be born.";

/** Says under the board what will become of the cell at the cursor. */
export function bindExplanation(bench: Workbench, editor: Editor): void {
  const show = (): void => setText(find(".explanation"), describeCell(bench, editor.cursor) || INVITATION);
  bench.onDraw(show);
  bench.onStatus(show);
}
