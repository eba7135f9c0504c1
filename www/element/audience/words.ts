// A round's standing, in sentences.
import type { RoundEnd, Standing, Team } from "#wasm/saver";
import { count } from "../../shared/dom.ts";

/** The settings that the sentences depend on. */
export interface Terms {
  speed: number;
  whenQuiet: string;
  team: number | null;
  /** Whether the element takes no input. */
  inert: boolean;
}

/** A few words, and the team that they are about. */
export interface Headline {
  text: string;
  team?: Team;
}

/** It is rounded down, so that no colour shows the winning share before it has won. */
export function percent(share: number): string {
  const whole = Math.floor(100 * share + 1e-9);
  return whole === 0 && share > 0 ? "<1%" : `${whole}%`;
}

export function goal({ mark, length, isLaidOut, isTimed }: Standing, { whenQuiet }: Terms): string {
  if (mark === undefined) return "No referee, so nobody wins.";
  if (isTimed) return "Most cells when the minute turns wins.";
  if (whenQuiet === "reseed") return "Who leads when the board settles?";
  if (whenQuiet === "stay" && length) return "Most living cells at the end wins.";
  const share = `${Number((100 * mark).toFixed(1))}% of the living cells`;
  return isLaidOut ? `${share} wins, once half the rivals have fallen.` : `First to ${share} wins.`;
}

export function invitation({ team, inert }: Terms): string {
  if (inert) return "";
  return team ? "Press to land settlers." : "Pick a team to play.";
}

export function clock({ generation, length, isPaced }: Standing, { speed }: Terms): string {
  const time = (generations: number): string => {
    const seconds = Math.floor(generations / speed);
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  };
  if (length === undefined) return time(generation);
  return `${time(generation)} of ${isPaced ? "about" : "at most"} ${time(length)}`;
}

export function call({ teams, newLeader, eliminated }: Standing): Headline | undefined {
  const team = teams[(eliminated ?? newLeader ?? 0) - 1];
  return team && { team, text: `${team.name} ${eliminated ? "is out" : "takes the lead"}` };
}

export function result({ teams, leader }: Standing, { reason, winner }: RoundEnd): Headline {
  const team = teams[(winner ?? leader ?? 0) - 1];
  if (winner) return { team, text: `${team.name} wins` };
  if (reason === "extinct") return { text: "Nobody survives" };
  return team ? { team, text: `${team.name} leads as the board settles` } : { text: "A draw" };
}

export function resultInDetail(standing: Standing, end: RoundEnd): string {
  const { team } = result(standing, end);
  const when = `${end.reason === "limit" ? "when time ran out, " : ""}at generation ${count(end.generation)}`;
  return team ? `${percent(team.share)} of the living cells ${when}` : `No winner ${when}`;
}

/** All of it, for a screen reader. */
export function summary(standing: Standing, terms: Terms): string {
  const ranked = [...standing.teams].sort((one, other) => other.share - one.share);
  const shares = ranked.map(({ name, share }) => `${name} ${percent(share)}`).join(", ");
  return `${shares}. ${goal(standing, terms)} ${clock(standing, terms)} played.`;
}
