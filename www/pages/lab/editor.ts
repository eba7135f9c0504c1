// What a press, a drag and a key mean under each tool, whatever device they come from.

import type { CellBox, LabEngine, Transform } from "#wasm/lab";
import { inksOf } from "../../element/for-pages.ts";
import { toast } from "../common/toast.ts";
import { contains, type Point, shiftedBox, shiftedPoint } from "./geometry.ts";
import { cellsToCanvas } from "./thumbnail.ts";
import { toBytes, type Workbench } from "./workbench.ts";

export type Tool = "draw" | "erase" | "select" | "pan";

type Gesture = { kind: "paint"; last: Point; color: number } | { kind: "select" | "move"; start: Point };

export class Editor {
  tool: Tool = "draw";
  color = 1;
  /** The cell that the pointer or the keyboard is on. */
  cursor?: Point;
  selection?: CellBox;
  /** The stamp in hand, at a pixel a cell. */
  stamp?: HTMLCanvasElement;
  /** The selection last copied, as RLE. */
  copied = "";
  readonly #bench: Workbench;
  #gesture?: Gesture;
  #grown: Point = [0, 0];

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.onDraw(() => this.#followGrowth());
  }

  /** How far the selection is being dragged. */
  get drag(): Point {
    const [gesture, cursor] = [this.#gesture, this.cursor];
    return gesture?.kind === "move" && cursor ? [cursor[0] - gesture.start[0], cursor[1] - gesture.start[1]] : [0, 0];
  }

  /** Where the stamp in hand would land. */
  get stampCorner(): Point | undefined {
    const { stamp, cursor } = this;
    return stamp && cursor && [cursor[0] - (stamp.width >> 1), cursor[1] - (stamp.height >> 1)];
  }

  press(cell: Point, erasing = this.tool === "erase"): void {
    this.cursor = cell;
    const corner = this.stampCorner;
    if (corner) {
      this.#bench.change((engine) => engine.layStamp(...corner));
    } else if (this.tool === "select") {
      this.#gesture = { kind: this.selection && contains(this.selection, cell) ? "move" : "select", start: cell };
      if (this.#gesture.kind === "select") this.selection = undefined;
    } else if (this.tool !== "pan") {
      this.#bench.stopSeeking();
      this.#bench.adjust((engine) => {
        // The first cell decides for the whole stroke, so that retracing erases nothing.
        const color = erasing || engine.colorAt(...cell) === this.color ? 0 : this.color;
        this.#gesture = { kind: "paint", last: cell, color };
        engine.remember();
        engine.paintLine(...cell, ...cell, color);
      });
    }
    this.#bench.repaint();
  }

  moveTo(cell: Point | undefined): void {
    const gesture = this.#gesture;
    if (`${cell}` === `${this.cursor}` || (gesture && !cell)) return;
    this.cursor = cell;
    if (cell && gesture?.kind === "paint") {
      this.#bench.adjust((engine) => engine.paintLine(...gesture.last, ...cell, gesture.color));
      gesture.last = cell;
    } else if (cell && gesture?.kind === "select") {
      this.select(gesture.start, cell);
    }
    this.#bench.repaint();
  }

  release(): void {
    const [right, down] = this.drag;
    if (this.#gesture?.kind === "paint") this.#bench.adjust((engine) => engine.endStroke());
    this.#gesture = undefined;
    if (right || down) this.moveSelection([right, down]);
    this.#changed();
  }

  /** Takes back a stroke that turned out to be the start of a pinch. */
  abandon(): void {
    if (this.#gesture?.kind === "paint") this.#bench.change((engine) => engine.undo());
    this.#gesture = undefined;
  }

  select(from: Point, to: Point): void {
    const { columns, rows } = this.#bench.game;
    const span = (axis: number, side: number): number[] =>
      [from[axis], to[axis]].map((end) => Math.min(Math.max(end, 0), side - 1)).sort((a, b) => a - b);
    const [[left, right], [top, bottom]] = [span(0, columns), span(1, rows)];
    this.selection = { left, top, right, bottom };
  }

  /** Applies to the stamp in hand, or else to the selection. */
  transform(how: Transform): void {
    if (this.stamp) {
      this.#bench.adjust((engine) => engine.transformStamp(how, this.color));
      this.#showStamp();
    } else {
      this.#changeSelection((engine, selection) => engine.transformSelection(selection, how, this.color));
    }
    this.#changed();
  }

  moveSelection(shift: Point): void {
    this.#changeSelection((engine, selection) => engine.moveSelection(selection, ...shift));
  }

  erase(): void {
    const { selection } = this;
    if (selection) this.#bench.change((engine) => engine.erase(selection));
  }

  copy(): string {
    const { selection } = this;
    if (selection) this.copied = this.#bench.read((engine) => engine.copy(selection));
    this.#changed();
    return this.copied;
  }

  /** Takes a pattern in hand, to stamp wherever the board is next pressed. */
  hold(file: string, color = this.color): void {
    if (!this.#bench.change((engine) => engine.holdStamp(toBytes(file), color))) return;
    const { columns, rows } = this.#bench.game;
    this.selection = undefined;
    this.cursor ??= [columns >> 1, rows >> 1];
    this.#showStamp();
    this.#changed();
    toast("Press the board to stamp it.");
  }

  /** Puts down the stamp, and forgets the selection. */
  letGo(): void {
    this.stamp = this.selection = undefined;
    this.#changed();
  }

  #changed(): void {
    this.#bench.publish();
    this.#bench.repaint();
  }

  /** `change` gives where the selected cells are afterwards. */
  #changeSelection(change: (engine: LabEngine, selection: CellBox) => CellBox): void {
    const { selection } = this;
    if (!selection) return;
    this.#bench.change((engine) => {
      this.selection = change(engine, selection);
    });
  }

  #showStamp(): void {
    const held = this.#bench.read((engine) => engine.heldStamp());
    this.stamp = cellsToCanvas(held, inksOf(this.#bench.game).colors);
  }

  /** When the board grows up or left, every cell's position changes, and so must those held here. */
  #followGrowth(): void {
    const [old, grown] = [this.#grown, this.#bench.camera.grown];
    if (`${old}` === `${grown}`) return;
    this.#grown = grown;
    const shift: Point = [grown[0] - old[0], grown[1] - old[1]];
    this.cursor &&= shiftedPoint(this.cursor, shift);
    this.selection &&= shiftedBox(this.selection, shift);
    if (this.#gesture?.kind === "paint") this.#gesture.last = shiftedPoint(this.#gesture.last, shift);
    else if (this.#gesture) this.#gesture.start = shiftedPoint(this.#gesture.start, shift);
  }
}
