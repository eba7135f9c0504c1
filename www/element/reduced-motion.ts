import { lessMotionQuery } from "../shared/less-motion.ts";
import { venues } from "./audience/venue.ts";
import { runnerOf, unattended } from "./runner.ts";

/** For a viewer who asks for less motion: pauses a new board, and develops it into a picture. It says whether it did. */
export function holdStillIfAsked(host: HTMLElement): boolean {
  if (!lessMotionQuery().matches || unattended.has(host)) return false;
  host.setAttribute("paused", "");
  // A seed that a page starts with comes from a round's link, which promises that round from its start.
  const isLinkedRound = venues.has(host) && host.hasAttribute("seed");
  if (!isLinkedRound) runnerOf(host).contest?.change((contest) => contest.develop());
  return true;
}
