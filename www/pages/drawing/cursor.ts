// A cursor that does by keyboard whatever the pointer can.
import { ARROWS, keyOf, onKeyDown } from "../../shared/keys.ts";
import { find, setText } from "../common/dom.ts";
import type { Editor } from "./editor.ts";
import { nearestCell, type Point, shiftedPoint } from "./geometry.ts";
import { panBy } from "./pointer.ts";
import type { Workbench } from "./workbench.ts";

const PAN_PIXELS = 40;

export function bindCursor(bench: Workbench, editor: Editor, board: HTMLElement): void {
  let anchor: Point | undefined;
  const moveCursor = (from: Point, shift: Point, selecting: boolean): void => {
    const to = nearestCell(shiftedPoint(from, shift), bench.camera.extent);
    anchor = selecting ? (anchor ?? from) : undefined;
    if (anchor) editor.select(anchor, to);
    editor.moveTo(to);
    bringIntoView(bench, to);
  };

  onKeyDown(board, (event) => {
    if (bench.isInGesture) return;
    const [arrow, cursor] = [ARROWS[event.key], bench.visibleOrMiddle(editor.cursor)];
    if (arrow && event.altKey) editor.moveSelection(arrow);
    else if (arrow && editor.tool === "pan" && !editor.stamp)
      panBy(bench, -arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS);
    else if (arrow) moveCursor(cursor, arrow, event.shiftKey);
    else if (event.key === "Enter") editor.press(cursor);
    else if (keyOf(event) === "a" && (event.ctrlKey || event.metaKey)) editor.selectAll();
    else return;
    event.preventDefault();
    editor.release();
    // Only the keyboard's cursor speaks: a pointer or a running board would never stop talking.
    setText(find(".spoken"), describeCell(bench, editor.cursor));
  });
}

export function describeCell(bench: Workbench, cell: Point | undefined): string {
  const fate = cell && bench.read((engine) => engine.explain(...cell));
  return fate ? `Column ${cell[0] + 1}, row ${cell[1] + 1}. ${fate}` : "";
}

function bringIntoView(bench: Workbench, [x, y]: Point): void {
  const { cell, left, top } = bench.camera;
  const overshoot = (start: number, length: number): number => Math.min(start, 0) + Math.max(start + cell - length, 0);
  const [right, down] = [
    overshoot(left + x * cell, bench.game.clientWidth),
    overshoot(top + y * cell, bench.game.clientHeight),
  ];
  if (right || down) panBy(bench, -right, -down);
}
