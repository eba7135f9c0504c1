// What a press, a drag and a key mean under each tool, whatever device they come from.

import type { CellBox, LabEngine, Transform } from "#wasm/lab";
import { toast, toastError } from "../common/toast.ts";
import { boxBetween, contains, type Point, shiftedBoxWithin } from "./geometry.ts";
import { cellsToCanvas } from "./thumbnail.ts";
import { toBytes, type Workbench } from "./workbench.ts";

export type Tool = "draw" | "erase" | "select" | "ask" | "pan";

/** Only a paint changes cells before it ends. The others are previews until then. */
type Gesture =
  | { kind: "paint"; start: Point; end: Point; color: number }
  | { kind: "select" | "move" | "stamp"; start: Point; end: Point };

export class Editor {
  tool: Tool = "draw";
  color = 1;
  /** The cell that the pointer or the keyboard is on. */
  cursor?: Point;
  /** The stamp in hand, at a pixel a cell. */
  stamp?: HTMLCanvasElement;
  /** The selection last copied, as RLE. */
  copied = "";
  /** Boxes that are pointed out on the board. */
  marked: CellBox[] = [];
  readonly #bench: Workbench;
  #gesture?: Gesture;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** The selection, as it would be if the gesture ended now. */
  get selection(): CellBox | undefined {
    const [gesture, { extent }] = [this.#gesture, this.#bench.camera];
    if (gesture?.kind === "select")
      return hasMoved(gesture) ? boxBetween(gesture.start, gesture.end, extent) : undefined;
    const selection = this.#bench.read((engine) => engine.selection());
    return selection && gesture?.kind === "move" ? shiftedBoxWithin(selection, shiftOf(gesture), extent) : selection;
  }

  /** Where the stamp in hand would land. */
  get stampCorner(): Point | undefined {
    const { stamp, cursor } = this;
    return stamp && cursor && [cursor[0] - (stamp.width >> 1), cursor[1] - (stamp.height >> 1)];
  }

  press(cell: Point, erasing = this.tool === "erase"): void {
    if (this.#gesture) return;
    // Otherwise Copy would take that text, and not the cells.
    getSelection()?.removeAllRanges();
    this.cursor = cell;
    this.#gesture = this.#gestureFrom(cell, erasing);
    if (this.#gesture) this.#bench.beginGesture();
    this.#extendGesture(cell);
    this.#bench.repaint();
  }

  moveTo(cell: Point | undefined): void {
    if (`${cell}` === `${this.cursor}` || (this.#gesture && !cell)) return;
    this.cursor = cell;
    if (cell) this.#extendGesture(cell);
    this.#bench.repaint();
  }

  release(): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    this.#bench.endGesture((engine) => this.#finish(gesture, engine));
    this.#bench.repaint();
  }

  /** Drops the gesture, and leaves no trace of it. */
  cancel(): void {
    if (!this.#gesture) return;
    this.#gesture = undefined;
    this.#bench.cancelGesture();
    this.#changed();
  }

  select(from: Point, to: Point): void {
    this.#bench.adjust((engine) => engine.select(...from, ...to));
    this.#changed();
  }

  selectAll(): void {
    this.#bench.adjust((engine) => engine.selectAll());
    this.#changed();
  }

  /** Applies to the stamp in hand, or else to the selection. */
  transform(how: Transform): void {
    if (this.stamp) {
      this.#bench.adjust((engine) => engine.transformStamp(how, this.color));
      this.#showStamp();
    } else {
      this.#bench.change((engine) => engine.transformSelection(how, this.color));
    }
  }

  moveSelection(shift: Point): void {
    this.#bench.change((engine) => engine.moveSelection(...shift));
  }

  erase(): void {
    this.#bench.change((engine) => engine.eraseSelection());
  }

  /** Gives what was copied. A refusal is shown. */
  copy(): string | undefined {
    try {
      this.copied = this.#bench.read((engine) => engine.copySelection()) ?? this.copied;
      this.#changed();
      return this.copied;
    } catch (error) {
      toastError(error);
      return undefined;
    }
  }

  /** Takes a pattern in hand, to stamp wherever the board is next pressed. */
  hold(file: string): void {
    const isHeld = this.#bench.change((engine) => {
      engine.holdStamp(toBytes(file), this.color);
      engine.deselect();
    });
    if (!isHeld) return;
    this.cursor = this.#bench.visibleOrMiddle(this.cursor);
    this.#showStamp();
    toast("Press the board to stamp it.");
  }

  /** Puts down the stamp and the selection. */
  letGo(): void {
    this.cancel();
    if (this.stamp) toast("");
    this.stamp = undefined;
    this.#bench.adjust((engine) => engine.deselect());
    this.#changed();
  }

  #gestureFrom(cell: Point, erasing: boolean): Gesture | undefined {
    const ends = { start: cell, end: cell };
    if (this.stamp) return { kind: "stamp", ...ends };
    if (this.tool === "ask" || this.tool === "pan") return undefined;
    if (this.tool === "select") {
      const { selection } = this;
      return { kind: selection && contains(selection, cell) ? "move" : "select", ...ends };
    }
    // The first cell decides for the whole stroke, so that retracing erases nothing.
    const erases = erasing || this.#bench.read((engine) => engine.colorAt(...cell)) === this.color;
    return { kind: "paint", color: erases ? 0 : this.color, ...ends };
  }

  #extendGesture(cell: Point): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    if (gesture.kind === "paint")
      this.#bench.adjust((engine) => engine.paintLine(...gesture.end, ...cell, gesture.color));
    gesture.end = cell;
  }

  #finish(gesture: Gesture, engine: LabEngine): void {
    const corner = this.stampCorner;
    if (gesture.kind === "stamp" && corner) layStamp(engine, corner);
    else if (gesture.kind === "move" && hasMoved(gesture)) engine.moveSelection(...shiftOf(gesture));
    else if (gesture.kind === "select" && hasMoved(gesture)) engine.select(...gesture.start, ...gesture.end);
    else if (gesture.kind === "select") engine.deselect();
  }

  #changed(): void {
    this.#bench.publish();
    this.#bench.repaint();
  }

  #showStamp(): void {
    const held = this.#bench.read((engine) => engine.heldStamp());
    this.stamp = cellsToCanvas(
      held,
      this.#bench.read((engine) => engine.inks()),
    );
    this.#changed();
  }
}

function layStamp(engine: LabEngine, corner: Point): void {
  const { edges } = engine.status().rules;
  engine.layStamp(...corner);
  if (engine.status().rules.edges !== edges) toast("The stamp reached past the edge, so the board is endless now.");
}

function shiftOf({ start, end }: { start: Point; end: Point }): Point {
  return [end[0] - start[0], end[1] - start[1]];
}

function hasMoved(gesture: Gesture): boolean {
  return shiftOf(gesture).some((cells) => cells !== 0);
}
