// Measures flashing against WCAG 2.3.1, on the engine's real pixels at 60 frames a second.
import { PictureKeeper, startEngine } from "./engine.js";

const SCREEN = [1024, 768];
const AREA = [341, 256];
const FRAMES_A_SECOND = 60;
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

/** Follows one signal of each cell, and knows the frames of its last few opposing changes. */
function tracker(cells) {
  const [extreme, heading] = [new Float64Array(cells).fill(Number.NaN), new Int8Array(cells)];
  const [changes, counts] = [new Int32Array(cells * TOO_MANY_CHANGES).fill(-1e9), new Int32Array(cells)];
  return (cell, value, frame) => {
    const change = value - extreme[cell];
    if (Number.isNaN(change) || change * heading[cell] > 0) extreme[cell] = value;
    else if (Math.abs(change) >= 1) {
      [extreme[cell], heading[cell]] = [value, Math.sign(change)];
      changes[cell * TOO_MANY_CHANGES + (counts[cell]++ % TOO_MANY_CHANGES)] = frame;
    }
    return frame - changes[cell * TOO_MANY_CHANGES + (counts[cell] % TOO_MANY_CHANGES)] < FRAMES_A_SECOND;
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

/**
 * The largest share of any 341x256 area that flashes more than three times in one second. It is
 * stricter than the guideline: a cell counts whether or not its neighbours flash with it.
 */
export async function flashingShare(values, seconds = 8) {
  const [engine, picture] = [await startEngine(...SCREEN, values), new PictureKeeper()];
  engine.draw(picture);
  const { width: columns, height: rows, scale, isTiled } = picture.layout;
  const background = Buffer.from(picture.layout.background.slice(1), "hex");
  const channel = (cell, index) =>
    LINEAR[
      Math.round(
        picture.layers.reduceRight(
          (under, layer) => under + ((layer[4 * cell + index] - under) * layer[4 * cell + 3]) / 255,
          background[index],
        ),
      )
    ];
  const trackers = SIGNALS.map(() => tracker(columns * rows));
  // The gaps between tiles do not flash.
  const covered = isTiled ? (1 - Math.max(1, Math.round(scale / 11)) / scale) ** 2 : 1;
  const flags = new Uint8Array(columns * rows);
  let worst = 0;
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
    engine.tick(1000 / FRAMES_A_SECOND);
    if (!engine.draw(picture)) continue;
    for (let cell = 0; cell < flags.length; cell++) {
      const color = [channel(cell, 0), channel(cell, 1), channel(cell, 2)];
      flags[cell] = trackers[0](cell, SIGNALS[0](...color), frame) | trackers[1](cell, SIGNALS[1](...color), frame);
    }
    worst = Math.max(
      worst,
      covered *
        worstArea(
          flags,
          columns,
          AREA.map((pixels) => Math.round(pixels / scale)),
        ),
    );
  }
  return worst;
}
