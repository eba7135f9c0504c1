// Runs in the page: the parts of a frame, on the main thread.
import { loadBench } from "/measure.js";

const frame = () => new Promise(requestAnimationFrame);

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function canvasContext(width, height) {
  return document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height })).getContext("2d");
}

/** Milliseconds for each part, in each of a round's early frames: at the display's pace, or back to back. */
export async function frames(width, height, cellSize, cellSizeIndex, isPaced) {
  const { Engine, FullResolution } = await loadBench();
  const layers = [0, 1].map(() => canvasContext(width / cellSize, height / cellSize));
  let putting = 0;
  const context = (layer) => ({
    putImageData(image) {
      putting += timed(() => layers[layer].putImageData(image, 0, 0));
    },
  });
  const engine = new Engine({ place() {}, context });
  engine.set(cellSizeIndex, `${cellSize}`, true, true);
  engine.resize(width, height, 1);
  const [full, fullCanvas] = [new FullResolution(), canvasContext(width, height)];
  const parts = { step: [], render: [], draw: [], whole: [], full: [] };
  // The first round only warms the compiler up.
  for (const count of [cellSize > 1 ? 2000 : 20, 60]) {
    engine.reseed(1);
    for (const samples of Object.values(parts)) samples.length = 0;
    for (let turn = 0; turn < count; turn++) {
      if (isPaced && count <= 60) await frame();
      putting = 0;
      const [step, drawing] = [timed(() => engine.advance()), timed(() => engine.draw())];
      for (const [name, ms] of Object.entries({
        step,
        render: drawing - putting,
        draw: putting,
        whole: step + drawing,
      }))
        parts[name].push(ms);
    }
  }
  for (let turn = 0; cellSize > 1 && turn < 60; turn++) {
    if (isPaced) await frame();
    engine.advance();
    parts.full.push(timed(() => full.draw(engine, fullCanvas)));
  }
  document.body.replaceChildren();
  return parts;
}
