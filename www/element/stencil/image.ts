import { create } from "../../shared/dom.ts";
import { request } from "../../shared/request.ts";
import { type Drawing, pixelsOf, scratchCanvas } from "./drawing.ts";

/** A picture's longer side is read at this many pixels, and should have at least this many cells. */
const PIXELS = 512;
const CELLS = 48;
/** What a browser says of a picture that has no size, unless it says 0. */
const DEFAULT_SIZE = { width: 300, height: 150 };
/** Such a picture is looked for within this. It has the same shape, so one that really has that size is not stretched. */
const ROOM = { width: 3000, height: 1500 };

type Box = Record<"left" | "top" | "width" | "height", number>;

export async function drawImage(url: string): Promise<Drawing> {
  const image = create("img", { crossOrigin: "anonymous", src: url });
  try {
    await image.decode();
  } catch {
    // An image never says why it failed, but a request does.
    await request(url);
    throw new Error(
      `Could not read ${url}: it is no picture that this browser knows, or the CSP's img-src forbids it.`,
    );
  }
  const { naturalWidth: width, naturalHeight: height } = image;
  const lacksSize = !width || !height || (width === DEFAULT_SIZE.width && height === DEFAULT_SIZE.height);
  const [source, box] = lacksSize ? drawnOnRoomyCanvas(image) : [image, { left: 0, top: 0, width, height }];
  const scale = PIXELS / Math.max(box.width, box.height);
  const context = scratchCanvas(box.width * scale, box.height * scale);
  context.drawImage(source, -box.left * scale, -box.top * scale, source.width * scale, source.height * scale);
  return { pixels: pixelsOf(context), coarsest: PIXELS / CELLS };
}

/** An SVG with no size shows as much of its drawing as it is given room for. This gives where that lies. */
function drawnOnRoomyCanvas(image: HTMLImageElement): [HTMLCanvasElement, Box] {
  const context = scratchCanvas(ROOM.width, ROOM.height);
  context.drawImage(image, 0, 0, ROOM.width, ROOM.height);
  const { data } = pixelsOf(context);
  let [left, top, right, bottom] = [ROOM.width, ROOM.height, 0, 0];
  for (let pixel = 0; pixel < ROOM.width * ROOM.height; pixel++) {
    if (!data[4 * pixel + 3]) continue;
    const [x, y] = [pixel % ROOM.width, Math.floor(pixel / ROOM.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return [context.canvas, { left, top, width: Math.max(right - left, 0) + 1, height: Math.max(bottom - top, 0) + 1 }];
}
