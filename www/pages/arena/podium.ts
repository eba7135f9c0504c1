import type { Standing, Tournament } from "#wasm/lab";
import { part } from "../../shared/dom.ts";
import { create } from "../common/dom.ts";
import { counted, nameOf, pictureOf } from "./parts.ts";
import type { Rules } from "./rules.ts";

const PLACES = [1, 2, 3];

/** The first three places. Equals stand on one step, and leave the steps below it empty. */
export function podiumOf(rules: Rules, tournament: Tournament): HTMLElement {
  const [entries, standings] = [tournament.entries(), tournament.standings()];
  const figure = ({ entry }: Standing): HTMLElement =>
    create("p", {}, pictureOf(rules, entries[entry].colony, entries.length === 2 ? entry : 0), nameOf(entries[entry]));
  const steps = PLACES.flatMap((place) => {
    const rows = standings.filter((row) => row.place === place);
    if (!rows.length) return [];
    const score = [counted(rows[0].points, "point"), counted(rows[0].bouts, "bout")];
    const step = part("step", create("strong", {}, `${place}`), ...score.map((line) => create("span", {}, line)));
    return create("li", { className: `place-${place}` }, part("placed", ...rows.map(figure)), step);
  });
  return create("ol", { className: "podium", ariaLabel: "Podium" }, ...steps);
}
