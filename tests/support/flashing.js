// Measures flashing against WCAG 2.3.1, on the engine's real pixels.
import assert from "node:assert/strict";
import { PictureKeeper, startEngine } from "./engine.js";

/** It has too many pixels to be painted thirty times a second, so fifteen can be measured too. */
const SCREEN = [1440, 768];
export const AREA = [341, 256];
/** One pixel is followed in each square of this side. Its place there varies, so that it is fair to any grid. */
const SPACING = 4;
/** More than three flashes is this many rises and falls. */
const TOO_MANY_CHANGES = 7;
/** The guideline's limit on the share of any area that flashes. */
export const LIMIT = 0.25;

const LINEAR = Float64Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value + 14.025) / 269.025) ** 2.4,
);

/** The guideline's two signals, each scaled so that a change of 1 counts. */
const SIGNALS = [
  (red, green, blue) => (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 0.1,
  (red, green, blue) => (red >= 0.8 * (red + green + blue) ? (320 * (red - green - blue)) / 20 : 0),
];

/** Follows one signal of each pixel, and knows the frames of its last few opposing changes. */
function tracker(pixels, framesASecond) {
  const [extreme, heading] = [new Float64Array(pixels).fill(Number.NaN), new Int8Array(pixels)];
  const [changes, counts] = [new Int32Array(pixels * TOO_MANY_CHANGES).fill(-1e9), new Int32Array(pixels)];
  return (pixel, value, frame) => {
    const change = value - extreme[pixel];
    if (Number.isNaN(change) || change * heading[pixel] > 0) extreme[pixel] = value;
    else if (Math.abs(change) >= 1) {
      [extreme[pixel], heading[pixel]] = [value, Math.sign(change)];
      changes[pixel * TOO_MANY_CHANGES + (counts[pixel]++ % TOO_MANY_CHANGES)] = frame;
    }
    return frame - changes[pixel * TOO_MANY_CHANGES + (counts[pixel] % TOO_MANY_CHANGES)] < framesASecond;
  };
}

function worstArea(flags, columns, [across, down]) {
  const rows = flags.length / columns;
  const sums = new Int32Array((columns + 1) * (rows + 1));
  const at = (x, y) => sums[y * (columns + 1) + x];
  let worst = 0;
  for (let y = 1; y <= rows; y++) {
    for (let x = 1; x <= columns; x++) {
      sums[y * (columns + 1) + x] = flags[(y - 1) * columns + x - 1] + at(x - 1, y) + at(x, y - 1) - at(x - 1, y - 1);
      if (x >= across && y >= down)
        worst = Math.max(worst, at(x, y) - at(x - across, y) - at(x, y - down) + at(x - across, y - down));
    }
  }
  return worst / (across * down);
}

/** Gives a function that takes each frame's RGBA, and gives the largest share of any area that is flashing. */
export function flashMeter([width, height], framesASecond) {
  const [columns, rows] = [width, height].map((pixels) => Math.floor(pixels / SPACING));
  const area = AREA.map((pixels) => Math.round(pixels / SPACING));
  const [general, red] = SIGNALS.map(() => tracker(columns * rows, framesASecond));
  const flags = new Uint8Array(columns * rows);
  return (pixels, frame, stride = width) => {
    flags.forEach((_, index) => {
      const [x, y] = [index % columns, Math.floor(index / columns)];
      const at = 4 * ((SPACING * y + ((x >> 1) % SPACING)) * stride + SPACING * x + ((y >> 1) % SPACING));
      const [r, g, b] = [LINEAR[pixels[at]], LINEAR[pixels[at + 1]], LINEAR[pixels[at + 2]]];
      flags[index] = general(index, SIGNALS[0](r, g, b), frame) | red(index, SIGNALS[1](r, g, b), frame);
    });
    return worstArea(flags, columns, area);
  };
}

/**
 * The largest `share` of any 341x256 area that flashes more than three times in one second, and whether the
 * picture `wasGuarded`. It is stricter than the guideline: a pixel counts whether or not its neighbours flash with it.
 * `onFrame` is called before each frame. With `fades`, the round comes in as a new one does.
 */
export async function measureFlashing(values, options = {}) {
  const {
    seconds = 8,
    framesASecond = 15,
    from = 0,
    screen = SCREEN,
    pattern,
    stencil,
    onFrame,
    isPaused,
    fades,
  } = options;
  const [engine, picture] = [await startEngine(...screen, values), new PictureKeeper()];
  if (pattern) engine.load(pattern);
  if (stencil) assert.ok(engine.setStencil(stencil.pixels, stencil.width, stencil.coarsest), "The stencil has no ink.");
  // A slider starts a round at full strength, with no fade to calm it. This also skips the hold of a stencil.
  if (!fades) engine.skipFade();
  // The keeper has no shader, so Rust paints what one would show.
  if (!isPaused) engine.setPlayback(framesASecond > 15 ? "shaded" : "painted");
  for (let frame = 0; frame < 30 * from; frame++) engine.tick(1000 / 30);

  let [meter, share, wasGuarded] = [undefined, 0, false];
  for (let frame = 0; frame < seconds * framesASecond; frame++) {
    onFrame?.(engine, frame);
    if (!isPaused) engine.tick(1000 / framesASecond);
    if (engine.draw(picture, (1000 * frame) / framesASecond)) {
      meter ??= flashMeter([picture.layout.columns, picture.layout.rows], framesASecond);
      share = Math.max(share, meter(picture.pixels, frame, picture.layout.columns));
    }
    wasGuarded ||= engine.isGuarded();
  }
  return { share, wasGuarded };
}

/** The same share for the map that a finale replays, as large as the screen. */
export async function finaleFlashingShare(values) {
  const [engine, picture] = [await startEngine(...SCREEN, { ...values, scoreboard: "on" }), new PictureKeeper()];
  engine.setPlayback("painted");
  while (!engine.advance());
  let [meter, share] = [undefined, 0];
  for (let frame = 0; frame < 7 * 30; frame++) {
    engine.tick(1000 / 30);
    engine.drawReplay(...SCREEN, 1, picture);
    meter ??= flashMeter([picture.layout.columns, picture.layout.rows], 30);
    share = Math.max(share, meter(picture.pixels, frame));
  }
  return share;
}

/** Pairs of rows that die and are born again in every generation, all over a board that wraps. */
export function stripes(columns = 64, rows = 36, isAlive = (_, y) => y % 4 < 2) {
  const cells = Uint8Array.from({ length: columns * rows }, (_, at) => isAlive(at % columns, Math.floor(at / columns)));
  return { columns, rows, cells, rule: "B3/S23", colors: 2, edges: "wrap" };
}

/** The options for a round that opens with "HHH", until it is past its slow start. Straight strokes flash most. */
export function dissolvingLetters() {
  const [stroke, width, height] = [20, 300, 100];
  const pixels = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, row] = [(pixel % width) % height, pixel / width].map((place) => Math.floor(place / stroke));
    if (column === 0 || column === 3 || (row === 2 && column < 3)) pixels[4 * pixel + 3] = 255;
  }
  return { stencil: { pixels, width, coarsest: stroke / 2 }, seconds: 8 };
}

/** The same for a logo that is one solid bar, 300 pixels long. The longer a stroke, the slower the start. */
export function dissolvingBar(thickness) {
  const [width, height] = [300, 400];
  const pixels = new Uint8Array(4 * width * height).fill(255, 0, 4 * width * thickness);
  return { stencil: { pixels, width, coarsest: 10 }, seconds: 25 };
}
