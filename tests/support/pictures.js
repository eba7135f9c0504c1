// Pictures for the docs, from the engine's own pixels.
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { LOOKS, PictureKeeper, startEngine } from "./engine.js";

const FRAME_MS = 70;
const FRAMES = 42;
/** The last colour of the GIF stands for a pixel that has not changed. */
const UNCHANGED = 255;
/** A change of up to this many levels is left out, which makes the file far smaller. */
const UNSEEN = 7;

/** An engine that is playing, some way into a round. */
async function playing(width, height, values, generation) {
  const engine = await startEngine(width, height, values);
  for (let played = 0; played < generation; played++) engine.advance();
  // This playback never lowers its resolution.
  engine.setPlayback("shaded");
  engine.setReducesMotion(true);
  return engine;
}

function nextPicture(engine) {
  const picture = new PictureKeeper();
  const generationMs = 1000 / engine.setting("speed");
  engine.tick(generationMs);
  engine.draw(picture, engine.generation() * generationMs);
  return picture.pixels;
}

/** A few seconds of Frontier, as a GIF. */
export async function filmRound() {
  const [width, height] = [832, 400];
  const engine = await playing(width, height, { scene: "frontier", opening: "soup", seed: 7 }, 190);
  const frames = Array.from({ length: FRAMES + 1 }, () => nextPicture(engine)).slice(1);
  const palette = gifenc.quantize(Uint8Array.from([...frames[0], ...frames[FRAMES >> 1]]), UNCHANGED);
  const [gif, shown] = [gifenc.GIFEncoder(), new Int16Array(4 * width * height).fill(-UNCHANGED)];
  for (const [index, pixels] of frames.entries()) {
    const indices = gifenc.applyPalette(pixels, palette).map((color, pixel) => {
      const now = pixels.subarray(4 * pixel, 4 * pixel + 3);
      if (now.every((level, channel) => Math.abs(level - shown[4 * pixel + channel]) <= UNSEEN)) return UNCHANGED;
      shown.set(now, 4 * pixel);
      return color;
    });
    const options = { delay: FRAME_MS, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    gif.writeFrame(indices, width, height, index === 0 ? { ...options, palette } : options);
  }
  gif.finish();
  return gif.bytes();
}

/** One moment in each look, two to a row. */
export async function sheetOfLooks() {
  const [width, height] = [560, 336];
  const sheet = new PNG({ width: 2 * width, height: 2 * height });
  for (const [index, look] of LOOKS.entries()) {
    const engine = await playing(width, height, { look, seed: 7 }, 170);
    const data = Buffer.from(Array.from({ length: 6 }, () => nextPicture(engine)).at(-1));
    PNG.bitblt({ data, width, height }, sheet, 0, 0, width, height, (index % 2) * width, (index >> 1) * height);
  }
  return sheet;
}

/** Twelve rounds of the usual show at 1920x1080, each a third and two thirds of the way through. */
export async function sheetOfScenes() {
  const [width, height, shrink, across] = [1920, 1080, 6, 6];
  const [tileWidth, tileHeight] = [width / shrink, height / shrink];
  const sheet = new PNG({ width: across * (tileWidth + 4), height: 4 * (tileHeight + 4) });
  const engine = await startEngine(width, height, { scene: "shuffle", seed: 30 });
  for (let place = 0; place < 24; engine.skipFade()) {
    const rehearsal = engine.copy();
    while (!rehearsal.advance());
    for (const thirds of [1, 2]) {
      while (engine.generation() < (thirds * rehearsal.generation()) / 3) engine.advance();
      const picture = new PictureKeeper();
      engine.drawAtSize(width, height, picture);
      const [left, top] = [(place % across) * (tileWidth + 4) + 2, Math.floor(place++ / across) * (tileHeight + 4) + 2];
      PNG.bitblt(shrunk(picture, tileWidth, tileHeight, shrink), sheet, 0, 0, tileWidth, tileHeight, left, top);
    }
    while (!engine.advance());
  }
  return sheet;
}

/** Each pixel is the mean of a square of the picture's. */
function shrunk({ pixels, layout }, width, height, side) {
  const data = Buffer.alloc(4 * width * height).map((_, index) => {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)].map((place) => place * side);
    let sum = 0;
    for (let within = 0; within < side * side; within++) {
      sum += pixels[4 * ((y + Math.floor(within / side)) * layout.columns + x + (within % side)) + (index % 4)];
    }
    return sum / side / side;
  });
  return { data, width, height };
}

/** The red, green and blue of a screenshot's pixel. */
export function pixelAt({ data, width }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}
