// One whole round in ten seconds of video.
import { copyPicture, type Game } from "../../element/for-pages.ts";
import { withUnseenGame } from "../common/capture.ts";
import type { Values } from "../common/game.ts";

const LENGTH_MS = 10_000;
const FRAME_MS = 1000 / 30;
/** The winner's map stays for the end of the film. */
const CLOSING_MS = 800;
const PIXELS = [1280, 720];
const BOARD = { columns: "160", rows: "90" };
/** A round that has no end is filmed for this long. */
const MOST_GENERATIONS = 15_000;
const FORMATS = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"];

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function recordRound(values: Values): Promise<Blob> {
  const mimeType = FORMATS.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) return Promise.reject(new Error("This browser cannot record video."));
  return withUnseenGame({ ...values, ...BOARD }, PIXELS, async (game) => {
    const length = await rehearse(game);
    const canvas = copyPicture(game);
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType, videoBitsPerSecond: 8e6 });
    const film = new Promise<Blob>((resolve, reject) => {
      recorder.ondataavailable = ({ data }) => resolve(new Blob([data], { type: mimeType.split(";")[0] }));
      recorder.onerror = () => reject(new Error("The browser stopped the recording."));
    });
    recorder.start();
    const start = performance.now();
    for (let elapsed = 0; elapsed < LENGTH_MS; elapsed = performance.now() - start) {
      // Slow at first, where most happens.
      const progress = Math.min(elapsed / (LENGTH_MS - CLOSING_MS), 1) ** 3;
      game.advance(Math.max(Math.floor(progress * (length - 1)) - game.generation, 0));
      await pause(FRAME_MS);
      copyPicture(game, canvas);
    }
    recorder.stop();
    return film;
  });
}

/** Plays the round unseen to learn its length, and returns to its start. */
async function rehearse(game: Game): Promise<number> {
  const { seed } = game;
  let length = 0;
  game.addEventListener("roundend", ({ detail }) => {
    length ||= detail.generation;
  });
  for (let played = 0; !length && played < MOST_GENERATIONS; played += 500) {
    game.advance(500);
    await pause(0);
  }
  game.reseed(seed);
  await pause(0);
  return length || MOST_GENERATIONS;
}
