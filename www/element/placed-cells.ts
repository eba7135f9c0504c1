// A copy of the cells that a script last put on each board, kept outside wasm in case its instance is lost.
import type { PatternData } from "#wasm/saver";
import type { Engine } from "./engine.ts";

type Cells = Pick<PatternData, "columns" | "rows" | "cells">;

export const NO_CELLS: Cells = { columns: 1, rows: 1, cells: new Uint8Array(1) };

export const placedCells = new WeakMap<HTMLElement, Cells>();

/** Puts cells on a new engine's board, and leaves its settings as they are. */
export function placeAgain(engine: Engine, { columns, rows, cells }: Cells): void {
  const colors = Number(engine.setting("colors"));
  // A change to fewer colours has started a new round since.
  if (cells.some((color) => color > colors)) return;
  engine.load({ columns, rows, cells, colors, rule: `${engine.setting("rule")}`, edges: undefined });
}
