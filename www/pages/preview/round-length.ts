// The length of a round is set in generations, and offered in minutes.
import type { Game } from "../../element/for-pages.ts";
import { create } from "../common/dom.ts";

const MINUTES = [1, 2, 4, 10, 30];

/** Lists those lengths at the game's speed, and the game's own if that is another. */
export function offerRoundLengths(select: HTMLSelectElement, { speed, roundLength }: Game): void {
  const lengths = new Set([0, roundLength, ...MINUTES.map((minutes) => Math.round(60 * speed * minutes))]);
  const options = [...lengths].sort((a, b) => a - b);
  select.replaceChildren(...options.map((length) => create("option", { value: `${length}` }, inWords(length / speed))));
}

function inWords(seconds: number): string {
  if (seconds === 0) return "unpaced";
  const [unit, count] = seconds < 59 ? ["second", seconds] : ["minute", seconds / 60];
  return count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
}
