// The saver, as the pages run it.
import pagesBuild, { type SaverEngine } from "#wasm/pages";
import { type Game, type SaverOptions, SaverRunner, soleLease } from "../../element/for-pages.ts";
import { randomSeed } from "../../shared/random.ts";
import { instantiate } from "../../shared/wasm.ts";

export type PageRunner = SaverRunner<SaverEngine>;

/** An engine in an instance of its own, so that its memory and its faults are its own too. */
export async function startEngine(): Promise<SaverEngine> {
  const { SaverEngine } = await instantiate(pagesBuild);
  return new SaverEngine(randomSeed());
}

/** Has an element run the engine that `start` gives. Call it before the element is defined or put in the page. */
export function runSaver(
  game: Game,
  start: () => Promise<SaverEngine>,
  options: Omit<SaverOptions<SaverEngine>, "leaseEngine"> = {},
): PageRunner {
  const saver = new SaverRunner(game, { ...options, leaseEngine: async () => soleLease(await start()) });
  game.runner = saver;
  return saver;
}
