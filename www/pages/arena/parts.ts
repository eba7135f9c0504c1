// Small pieces that several views show.
import { renderSVG } from "uqr";
import { palettes } from "#generated/description";
import type { Entry, Refusal, Score, Tournament } from "#wasm/lab";
import { count, create } from "../common/dom.ts";
import { thumbnail } from "../drawing/thumbnail.ts";
import type { Rules } from "./rules.ts";

/** The colours of the first side and the second. */
export const INKS = palettes[0].colors.slice(0, 2);

/** A name keeps its own direction, and leaves that of the words round it alone. */
export function nameOf({ name }: { name: string }): HTMLElement {
  return create("bdi", {}, name);
}

export function pictureOf(rules: Rules, colony: string, side = 0): HTMLCanvasElement {
  return thumbnail(rules.boxOf(colony), [INKS[side]]);
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${count(number)} ${number === 1 ? one : many}`;
}

export function entriesOf(tournament: Tournament, first: number, second: number): Entry[] {
  const entries = tournament.entries();
  return [entries[first], entries[second]];
}

/** How a match ended for its first side. */
export function outcomeOf({ winner }: Score): "Won" | "Lost" | "Drew" {
  if (winner === undefined) return "Drew";
  return winner === 0 ? "Won" : "Lost";
}

/** A sentence on how a match ended. */
export function verdictOf(entries: { name: string }[], { wins, winner }: Score): (Node | string)[] {
  if (winner === undefined) return ["The match is a draw"];
  const [won, lost] = [wins[winner], wins[1 - winner]];
  return [
    nameOf(entries[winner]),
    ` wins the match${won > lost ? `, ${counted(won, "bout")} to ${lost}` : " on ground"}`,
  ];
}

export function refusalText({ name, cause }: Refusal): string {
  // These two marks do in plain text what `nameOf` does.
  return `\u2068${name}\u2069: ${cause}.`;
}

/** A scanner needs a light border four squares wide. */
export function qrCode(link: string): HTMLImageElement {
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }).replace("<svg", '<svg shape-rendering="crispEdges"'))}`;
  return create("img", { src, alt: "QR code of the link" });
}
