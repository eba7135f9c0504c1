import { playerOf, unattended } from "./player.ts";

/** A still board is shown after this many generations, or fewer if that would step more cells than these. */
const GENERATIONS = 240;
const MOST_CELLS = 3e7;

/** For a viewer who asks for less motion: pauses a new board, and develops it into a picture. */
export function holdStillIfAsked(host: HTMLElement & { columns: number; rows: number }): void {
  if (!matchMedia("(prefers-reduced-motion:reduce)").matches || unattended.has(host)) return;
  host.toggleAttribute("paused", true);
  const generations = Math.min(GENERATIONS, Math.ceil(MOST_CELLS / host.columns / host.rows));
  playerOf(host).step(generations);
}
