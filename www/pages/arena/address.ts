// The address holds the entries and the view, so a reload or a link returns to the same point.
import { linkTo, replaceAddress } from "../common/link.ts";

const VIEWS = ["design", "entries", "show", "replay", "results"] as const;

export type View = (typeof VIEWS)[number];

export interface Place {
  view: View;
  /** The `entry` parameters, as they stand in the address. */
  entries: string;
  /** In the show, the number of its bout. In a replay, the two entries and the number of their bout. All count from 0. */
  at?: number[];
}

/** The page with no entries, where one designs a colony. */
export const PAGE = linkTo("arena.html");

/** With no `view`, one entry is a challenge, and several are ready to play. */
export function currentPlace(): Place {
  const entries = location.hash.split(/[#&]/).filter((parameter) => parameter.startsWith("entry="));
  // A full stop may have come along from the sentence that the link was in.
  const view = VIEWS.find((name) => parameter("view")?.startsWith(name)) ?? (entries.length > 1 ? "entries" : "design");
  return { view, entries: entries.join("&"), at: parameter("at")?.split("-").map(Number) };
}

export function parameter(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export function fragmentOf({ view, entries, at }: Place): string {
  const usualView = entries.includes("&") ? "entries" : "design";
  return `#${[entries, view !== usualView && `view=${view}`, at && `at=${at.join("-")}`].filter(Boolean).join("&")}`;
}

export function linkToPlace(place: Place): string {
  return PAGE + fragmentOf(place);
}

/** Writes down where the page has come to, with no step for Back. */
export function notePlace(place: Place): void {
  replaceAddress(fragmentOf(place));
}

/** Has the page show a place, within the press that asks for it. */
export function goTo(place: Place, { replaces = false } = {}): void {
  if (replaces) notePlace(place);
  else history.pushState({ hasWayBack: true }, "", fragmentOf(place));
  dispatchEvent(new Event("hashchange"));
}

/** Returns to where `goTo` came from. A link comes from no place of this page, and goes to `otherwise`. */
export function goBack(otherwise: Place): void {
  if (history.state?.hasWayBack) history.back();
  else goTo(otherwise, { replaces: true });
}
