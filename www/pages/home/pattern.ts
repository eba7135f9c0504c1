import type { Preview } from "../preview/preview.ts";

/** The board on show as a pattern file, unless the settings alone give boards like it. */
export async function patternOf({ game, saver, choices }: Preview): Promise<string | undefined> {
  const { isLaidOut, wasChanged } = saver.read((engine) => engine.origin());
  if (!isLaidOut) return undefined;
  // A file states rules of its own, so after a change of them only the board as it is now will do.
  return (!wasChanged && choices.rounds.sentFile) || game.toRLE();
}
