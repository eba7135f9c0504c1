// One whole round in ten seconds of video.
import type { SaverEngine } from "#wasm/pages";
import { sleep } from "../../shared/sleep.ts";
import { paintFilmFrame } from "../common/capture.ts";
import { create } from "../common/dom.ts";

const LENGTH_MS = 10_000;
const FRAME_MS = 1000 / 30;
/** The winner's map stays for the end of the film. */
const CLOSING_MS = 1500;
/** Words that open a round stay for this long, to be read. */
const READING_MS = 2000;
/** In pixels. The shorter side is never under a quarter of this, as encoders refuse a sliver. */
const LONGER_SIDE = 1280;
/** A round that has no end is filmed for this long. */
const MOST_GENERATIONS = 15_000;
/** A board too large to play that far in this time is filmed as far as it got. */
const REHEARSAL_MS = 5000;
/** The page gets its turn this often. */
const TASK_MS = 25;
const FORMATS = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"];

/** Films a saver's round from its start, as it was played. It uses the saver up. */
export async function recordRound(saver: SaverEngine): Promise<Blob> {
  try {
    const mimeType = FORMATS.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
    if (!mimeType) throw new Error("This browser cannot record video.");
    saver.rewind();
    const [first, last] = [saver.generation(), await rehearse(saver.copy())];
    const openingMs = saver.origin().isStenciled ? READING_MS : 0;
    const canvas = create("canvas", sizeOfFilm(saver));
    paintFrame(saver, canvas);
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType, videoBitsPerSecond: 8e6 });
    const film = new Promise<Blob>((resolve, reject) => {
      recorder.ondataavailable = ({ data }) => resolve(new Blob([data], { type: mimeType.split(";")[0] }));
      recorder.onerror = () => reject(new Error("The browser stopped the recording."));
    });
    recorder.start();
    const start = performance.now();
    let endMs = LENGTH_MS;
    for (let elapsed = 0; elapsed < endMs || saver.generation() < last; elapsed = performance.now() - start) {
      const frameEnds = sleep(FRAME_MS);
      // Slow at first, where most happens.
      const progress = Math.min(Math.max(elapsed - openingMs, 0) / (LENGTH_MS - openingMs - CLOSING_MS), 1) ** 3;
      playForATask(saver, first + progress * (last - first));
      // A slow machine may get to the end late, and must still show it.
      if (saver.generation() < last) endMs = Math.max(endMs, performance.now() - start + CLOSING_MS);
      paintFrame(saver, canvas);
      await frameEnds;
    }
    recorder.stop();
    return await film;
  } finally {
    saver.free();
  }
}

/** It has the shape of the board. */
function sizeOfFilm(saver: SaverEngine): { width: number; height: number } {
  const { columns, rows } = saver.origin();
  // Video encoders want even sides.
  const side = (cells: number): number =>
    2 * Math.round((LONGER_SIDE * Math.max(cells / Math.max(columns, rows), 0.25)) / 2);
  return { width: side(columns), height: side(rows) };
}

/** Plays the round unseen, and gives its last generation. It uses the saver up. */
async function rehearse(saver: SaverEngine): Promise<number> {
  const [most, deadline] = [saver.generation() + MOST_GENERATIONS, performance.now() + REHEARSAL_MS];
  while (!playForATask(saver, most) && performance.now() < deadline) await sleep();
  const last = saver.generation();
  saver.free();
  return last;
}

/** Plays towards a generation, and says whether it got there or the round ended. */
function playForATask(saver: SaverEngine, generation: number): boolean {
  const deadline = performance.now() + TASK_MS;
  while (saver.generation() < generation) {
    if (saver.advance()) return true;
    if (performance.now() > deadline) return false;
  }
  return true;
}

/** A video has no transparency, so the page's own colour goes behind the picture. */
function paintFrame(saver: SaverEngine, canvas: HTMLCanvasElement): void {
  paintFilmFrame(saver, canvas);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.save();
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.restore();
}
