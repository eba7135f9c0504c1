import type { CellBox } from "#wasm/lab";

export type Point = [x: number, y: number];

export function shiftedPoint([x, y]: Point, [right, down]: Point): Point {
  return [x + right, y + down];
}

export function shiftedBox({ left, top, right, bottom }: CellBox, [across, down]: Point): CellBox {
  return { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
}

/** The box with its top left corner at a cell. */
export function boxAt([left, top]: Point, columns: number, rows: number): CellBox {
  return { left, top, right: left + columns - 1, bottom: top + rows - 1 };
}

export function contains({ left, top, right, bottom }: CellBox, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
