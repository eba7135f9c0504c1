// The pictures on the gallery's buttons.
import { scenes } from "#generated/description";
import { cssColors, forEngine, pixelsOf, scratchCanvas } from "../../element/for-pages.ts";
import { sleep } from "../../shared/sleep.ts";
import { paintStill } from "../common/capture.ts";
import { find } from "../common/dom.ts";
import { startEngine } from "../common/saver.ts";

/** A picture is of a scene half played, or of this generation if that is sooner, on a screen of this size. */
const LATEST_GENERATION = 330;
const SCREEN = [720, 405] as const;

/** Plays a little of each scene, and paints it on its button. */
export async function paintScenes(form: HTMLElement): Promise<void> {
  const saver = await startEngine();
  saver.setScreen(...SCREEN, 1);
  saver.setTime(...forEngine({ pixels: someTimeOfDay(), coarsest: 1 }));
  for (const [index, { name, limit }] of scenes.entries()) {
    saver.set("scene", name, cssColors);
    // Seeds in a row give openings and palettes of every kind.
    saver.reseed(1 + index);
    while (saver.generation() < Math.min(limit / 2, LATEST_GENERATION)) saver.step();
    paintStill(saver, find(`[data-scene="${name}"] canvas`, form));
    await sleep();
  }
  saver.free();
}

function someTimeOfDay(): ImageData {
  const context = scratchCanvas(320, 100);
  context.font = "700 80px system-ui, sans-serif";
  context.fillText("10:09", 10, 80);
  return pixelsOf(context);
}
