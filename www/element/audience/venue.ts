import type { Standing } from "#wasm/saver";

/** What a page of this site lends to the rounds that it presents. */
export interface Venue {
  /** The place among its controls where the standings go, unless the scoreboard has them. */
  standings: HTMLElement;
  /** The rounds that teams of this name have won. */
  winsOf(name: string): number;
  /** Called with each standing that is shown. */
  onStanding(standing: Standing): void;
}

export const venues = new WeakMap<HTMLElement, Venue>();

/** Gives an element's rounds standings and a finale, with or without `scoreboard`. Call it before `defineElement`. */
export function presentRounds(game: HTMLElement, venue: Venue): void {
  venues.set(game, venue);
}
