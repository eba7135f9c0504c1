// Runs in the page: the parts of a frame, on the main thread.
import { loadBench, repeat } from "/measure.js";

const FRAMES = 60;

const frame = () => new Promise(requestAnimationFrame);

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function canvasContext(width, height) {
  return document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height })).getContext("2d");
}

/** Milliseconds for each of some turns: at the display's pace, or back to back. */
async function timeTurns(isPaced, prepare, action) {
  const times = [];
  for (let turn = 0; turn < FRAMES; turn++) {
    if (isPaced) await frame();
    prepare(turn);
    times.push(timed(action));
  }
  return times;
}

/** One `putImageData` call, of pixels that have just been written. */
function timePut(isPaced, width, height) {
  const [context, image] = [canvasContext(width, height), new ImageData(width, height)];
  return timeTurns(
    isPaced,
    (turn) => image.data.fill(turn + 1),
    () => context.putImageData(image, 0, 0),
  );
}

/** Milliseconds for each part of a round's early frames, and for what they are measured against. */
export async function frames(width, height, cellSize, cellSizeIndex, isPaced) {
  const { Engine, FullResolution } = await loadBench();
  const layers = [0, 1].map(() => canvasContext(width / cellSize, height / cellSize));
  let putting = 0;
  const context = (layer) => ({
    putImageData(image, left, top) {
      putting += timed(() => layers[layer].putImageData(image, left, top));
    },
  });
  const engine = new Engine({ place() {}, context });
  engine.set(cellSizeIndex, `${cellSize}`, true, true);
  engine.resize(width, height, 1);
  // This only warms the compiler up.
  repeat(cellSize > 1 ? 2000 : 20, () => {
    engine.advance();
    engine.draw();
  });

  engine.reseed(1);
  const parts = { step: [], render: [], draw: [], whole: [] };
  for (let turn = 0; turn < FRAMES; turn++) {
    if (isPaced) await frame();
    putting = 0;
    const [step, drawing] = [timed(() => engine.advance()), timed(() => engine.draw())];
    const times = { step, render: drawing - putting, draw: putting, whole: step + drawing };
    for (const [name, ms] of Object.entries(times)) parts[name].push(ms);
  }
  if (cellSize > 1) {
    const [painter, canvas] = [new FullResolution(), canvasContext(width, height)];
    parts.full = await timeTurns(
      isPaced,
      () => engine.advance(),
      () => painter.draw(engine, canvas),
    );
  }
  parts.screenPut = await timePut(isPaced, width, height);
  parts.pixelPut = await timePut(isPaced, 1, 1);
  document.body.replaceChildren();
  return parts;
}
