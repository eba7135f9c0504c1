// What is drawn round the engine's picture: the floor and its edges below, the editor's marks above.

import type { CellBox } from "#wasm/lab";
import { find } from "../common/dom.ts";
import type { Editor } from "./editor.ts";
import { boxAt, type Point, shiftedPoint } from "./geometry.ts";
import type { Camera, Workbench } from "./workbench.ts";

const SURROUND = "#080a18";
const FLOOR = "#0d1026";
const MARKED = "#ffd166";
const GRID = "#ffffff0f";
const DEAD_EDGE = "#8b93c9";
const WRAPPING_EDGE = "#44eeff";
/** In CSS pixels. Smaller cells get no grid. */
const GRID_FROM = 7;
/** In CSS pixels. A marked box has this much room round it, so that it can be found from far away. */
const MARK_MARGIN = 4;

type Rectangle = [x: number, y: number, width: number, height: number];

export function bindOverlay(bench: Workbench, editor: Editor, board: HTMLElement): void {
  const [floor, marks] = [".floor", ".marks"].map((name) => find<HTMLCanvasElement>(name, board));
  let edge = DEAD_EDGE;
  let [floorDrawn, marksDrawn]: unknown[][] = [[], []];
  const differs = (old: unknown[], now: unknown[]): boolean => now.some((part, index) => part !== old[index]);

  const draw = (): void => {
    const { game, camera } = bench;
    const view = JSON.stringify([camera, game.clientWidth, game.clientHeight, devicePixelRatio]);
    const [floorNow, marksNow] = [
      [view, edge],
      [view, JSON.stringify([editor.cursor, editor.selection]), editor.stamp, editor.marked, edge],
    ];
    if (differs(floorDrawn, floorNow)) drawFloor(cleared(floor), camera, edge);
    if (differs(marksDrawn, marksNow))
      drawMarks(cleared(marks), camera, editor, edge === WRAPPING_EDGE ? camera.extent : undefined);
    [floorDrawn, marksDrawn] = [floorNow, marksNow];
  };
  bench.onDraw(draw);
  bench.onStatus(({ rules }) => {
    edge = rules.edges === "wrap" ? WRAPPING_EDGE : DEAD_EDGE;
    draw();
  });
  const redraw = (): void => {
    [floorDrawn, marksDrawn] = [[], []];
    draw();
  };
  board.addEventListener("contextrestored", redraw, { capture: true });
}

/** A blank context of the canvas's size on screen, in device pixels. */
function cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.clearRect(0, 0, width, height);
  return context;
}

/** A box of cells in device pixels, with a margin all round. */
function onScreen({ cell, left, top }: Camera, box: CellBox, margin = 0): Rectangle {
  const [columns, rows] = [box.right - box.left + 1, box.bottom - box.top + 1];
  const [x, y, width, height] = [left + box.left * cell, top + box.top * cell, columns * cell, rows * cell].map(
    (length) => Math.round(length * devicePixelRatio),
  );
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

function outline(
  context: CanvasRenderingContext2D,
  camera: Camera,
  box: CellBox,
  color: string,
  dashed: boolean,
): void {
  const half = Math.round(devicePixelRatio);
  context.strokeStyle = color;
  context.lineWidth = 2 * half;
  context.setLineDash(dashed ? [6 * half, 5 * half] : []);
  context.strokeRect(...clipped(context, onScreen(camera, box, half)));
}

/** Cuts off what lies far outside the canvas, since on the plane a box may be too large to draw. */
function clipped({ canvas }: CanvasRenderingContext2D, [x, y, width, height]: Rectangle): Rectangle {
  const near = (place: number, side: number): number => Math.min(Math.max(place, -side), 2 * side);
  const [left, top] = [near(x, canvas.width), near(y, canvas.height)];
  return [left, top, near(x + width, canvas.width) - left, near(y + height, canvas.height) - top];
}

function drawFloor(context: CanvasRenderingContext2D, camera: Camera, edge: string): void {
  const { canvas } = context;
  const [left, top, width, height] = camera.extent
    ? onScreen(camera, camera.extent)
    : [0, 0, canvas.width, canvas.height];
  // Chromium prints whatever was cleared as white.
  context.fillStyle = SURROUND;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = FLOOR;
  context.fillRect(left, top, width, height);
  if (camera.cell >= GRID_FROM) {
    const pitch = Math.round(camera.cell * devicePixelRatio);
    const first = (start: number, origin: number): number => {
      const shown = Math.max(start, 0);
      return shown + ((((Math.round(origin * devicePixelRatio) - 1 - shown) % pitch) + pitch) % pitch);
    };
    context.fillStyle = GRID;
    for (let x = first(left, camera.left); x < Math.min(left + width, canvas.width); x += pitch)
      context.fillRect(x, top, 1, height);
    for (let y = first(top, camera.top); y < Math.min(top + height, canvas.height); y += pitch)
      context.fillRect(left, y, width, 1);
  }
  if (camera.extent) outline(context, camera, camera.extent, edge, edge !== DEAD_EDGE);
}

function drawMarked(context: CanvasRenderingContext2D, camera: Camera, boxes: CellBox[]): void {
  context.strokeStyle = MARKED;
  context.lineWidth = Math.round(1.5 * devicePixelRatio);
  context.setLineDash([]);
  for (const box of boxes)
    context.strokeRect(...clipped(context, onScreen(camera, box, MARK_MARGIN * devicePixelRatio)));
}

/** `wrapping` is the board, if its edges wrap. */
function drawMarks(context: CanvasRenderingContext2D, camera: Camera, editor: Editor, wrapping?: CellBox): void {
  const { cursor, selection, stamp, stampCorner } = editor;
  drawMarked(context, camera, editor.marked);
  if (selection) {
    context.fillStyle = "#ffffff14";
    context.fillRect(...clipped(context, onScreen(camera, selection)));
    outline(context, camera, selection, "#fff", true);
  }
  if (stamp && stampCorner) {
    context.save();
    context.imageSmoothingEnabled = false;
    context.globalAlpha = 0.6;
    if (wrapping) {
      context.beginPath();
      context.rect(...onScreen(camera, wrapping));
      context.clip();
    }
    for (const corner of wrapping ? wrappedCorners(stampCorner, wrapping) : [stampCorner])
      context.drawImage(stamp, ...onScreen(camera, boxAt(corner, stamp.width, stamp.height)));
    context.restore();
  } else if (cursor) {
    outline(context, camera, boxAt(cursor, 1, 1), "#ffffffb0", false);
  }
}

/** The four places from which parts of a stamp can show on a wrapping board. */
function wrappedCorners([x, y]: Point, board: CellBox): Point[] {
  const [columns, rows] = [board.right + 1, board.bottom + 1];
  const onBoard: Point = [x - Math.floor(x / columns) * columns, y - Math.floor(y / rows) * rows];
  return [0, -columns].flatMap((right) => [0, -rows].map((down) => shiftedPoint(onBoard, [right, down])));
}
