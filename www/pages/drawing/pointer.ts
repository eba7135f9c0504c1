// Mouse, pen and touch on the board.
import type { Editor } from "./editor.ts";
import type { Point } from "./geometry.ts";
import type { Workbench } from "./workbench.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** Wheel pixels that double the zoom. A touchpad's pinch arrives as a wheel with Ctrl, in smaller steps. */
const WHEEL_PER_DOUBLING = 300;
const PINCH_PER_DOUBLING = 70;
const PIXELS_PER_LINE = 30;

export function zoomAt(bench: Workbench, factor: number, [x, y]: Point): void {
  bench.changeView((engine) => engine.zoom(factor, x * devicePixelRatio, y * devicePixelRatio));
}

export function panBy(bench: Workbench, right: number, down: number): void {
  bench.changeView((engine) => engine.pan(right * devicePixelRatio, down * devicePixelRatio));
}

function placeOf({ game }: Workbench, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = game.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function bindPointer(bench: Workbench, editor: Editor, board: HTMLElement): void {
  const pressed = new Map<number, Point>();
  let panning = false;

  /** The middle of the fingers, and the distance between them. */
  const grip = (): [Point, number] => {
    const [first, second = first] = pressed.values();
    return [
      [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2],
      Math.hypot(first[0] - second[0], first[1] - second[1]),
    ];
  };

  board.addEventListener("pointerdown", (event) => {
    board.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(bench, event));
    panning = pressed.size > 1 || event.button === MIDDLE_BUTTON || (editor.tool === "pan" && !editor.stamp);
    if (panning) editor.cancel();
    else editor.press(bench.cellAt(placeOf(bench, event)), event.button === RIGHT_BUTTON || undefined);
  });

  board.addEventListener("pointermove", (event) => {
    if (panning && pressed.has(event.pointerId)) {
      const [before, spreadBefore] = grip();
      pressed.set(event.pointerId, placeOf(bench, event));
      const [after, spread] = grip();
      panBy(bench, after[0] - before[0], after[1] - before[1]);
      if (spread && spreadBefore) zoomAt(bench, spread / spreadBefore, after);
      return;
    }
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, placeOf(bench, event));
    // A quick curve reaches the page as one event, with its true path inside.
    const path = pressed.size ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const sample of [...path, event]) editor.moveTo(bench.cellAt(placeOf(bench, sample)));
  });

  const lift = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId) || pressed.size) return;
    panning = false;
    if (event.type === "pointerup") editor.release();
    else editor.cancel();
  };
  for (const type of ["pointerup", "pointercancel"] as const) board.addEventListener(type, lift);
  // The board moves under the pointer, so the rest of the gesture would land somewhere else.
  new ResizeObserver(() => editor.cancel()).observe(board);
  board.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && !editor.stamp) editor.moveTo(undefined);
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Has the wheel zoom the board, in place of scrolling the page. */
export function bindWheel(bench: Workbench, board: HTMLElement): void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    zoomAt(bench, 2 ** (-pixels / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING)), placeOf(bench, event));
  };
  board.addEventListener("wheel", onWheel, { passive: false });
}
