import type { CellBox } from "#wasm/lab";

export type Point = [x: number, y: number];

export function shiftedPoint([x, y]: Point, [right, down]: Point): Point {
  return [x + right, y + down];
}

/** The cell of a board that is nearest to a point. Here and below, no `board` means the endless plane. */
export function nearestCell([x, y]: Point, board?: CellBox): Point {
  if (!board) return [x, y];
  return [Math.min(Math.max(x, board.left), board.right), Math.min(Math.max(y, board.top), board.bottom)];
}

/** The part of a board between two corners. */
export function boxBetween(one: Point, other: Point, board?: CellBox): CellBox {
  const [left, top] = nearestCell([Math.min(one[0], other[0]), Math.min(one[1], other[1])], board);
  const [right, bottom] = nearestCell([Math.max(one[0], other[0]), Math.max(one[1], other[1])], board);
  return { left, top, right, bottom };
}

/** A box moved, as far as the edges of its board allow. */
export function shiftedBoxWithin({ left, top, right, bottom }: CellBox, shift: Point, board?: CellBox): CellBox {
  const room = board && { ...board, right: board.right - (right - left), bottom: board.bottom - (bottom - top) };
  return boxAt(nearestCell(shiftedPoint([left, top], shift), room), right - left + 1, bottom - top + 1);
}

/** The box with its top left corner at a cell. */
export function boxAt([left, top]: Point, columns: number, rows: number): CellBox {
  return { left, top, right: left + columns - 1, bottom: top + rows - 1 };
}

export function contains({ left, top, right, bottom }: CellBox, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
