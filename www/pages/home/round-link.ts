// A link to the round on show, and what can honestly be said of it.
import type { Origin } from "#wasm/pages";
import type { Game } from "../../element/for-pages.ts";
import { boardFragment, LONGEST_LINK } from "../common/handover.ts";
import { linkTo } from "../common/link.ts";
import { SHARED, valuesInForce } from "../preview/values.ts";

/** Names every setting, so that none of the receiver's own changes the round. */
export function roundLink(game: Game, origin: Origin, sentFile?: string): [link: string, promise: string] {
  // Words are better drawn to fit the receiver's screen.
  const size = !origin.isStenciled && { columns: `${origin.columns}`, rows: `${origin.rows}` };
  const link = linkTo("", { ...valuesInForce(game, SHARED), seed: `${game.seed}`, ...size });
  if (!origin.isLaidOut) return [link, promiseOf(origin)];
  const withBoard = sentFile && link + boardFragment(sentFile);
  if (withBoard && withBoard.length <= LONGEST_LINK) return [withBoard, promiseOf(origin)];
  return [link, `It has only the settings, as this board ${withBoard ? "is too large for a link" : "has no seed"}.`];
}

function promiseOf({ wasChanged, wasJoined, isStenciled }: Origin): string {
  if (isStenciled) return "It opens the same way, but in the receiver’s font, so the round will go otherwise.";
  if (!wasChanged && !wasJoined) return "It replays this round from its start.";
  const cause = wasJoined ? "a player has joined in" : "the game was changed on the way";
  return `It starts as this round did, but may end differently, as ${cause}.`;
}
