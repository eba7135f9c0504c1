// The grid of who beat whom. It is one stop for Tab, and the arrows move within it.
import type { Tournament } from "#wasm/lab";
import { ARROWS, onKeyDown } from "../../../shared/keys.ts";
import { sleep } from "../../../shared/sleep.ts";
import { create, find, findAll } from "../../common/dom.ts";
import { nameOf, outcomeOf } from "../parts.ts";
import { cell, heading, row } from "./table.ts";

/** The page has its turn after so many squares. The largest grid has 16,384. */
const SQUARES_AT_A_TIME = 1000;

export class Grid {
  readonly #table = find<HTMLTableElement>(".grid");
  readonly #choose: (first: number, second: number) => void;

  constructor(choose: (first: number, second: number) => void) {
    this.#choose = choose;
    this.#table.addEventListener("focusin", ({ target }) => {
      for (const stop of findAll('[tabindex="0"]', this.#table)) stop.tabIndex = -1;
      (target as HTMLElement).tabIndex = 0;
    });
    onKeyDown(this.#table, (event) => {
      const [arrow, square] = [ARROWS[event.key], (event.target as Element).closest("td")];
      if (!arrow || !square) return;
      event.preventDefault();
      const [x, y] = [square.cellIndex, (square.parentElement as HTMLTableRowElement).rowIndex];
      const away = (steps: number): HTMLElement | null | undefined =>
        this.#table.rows[y + steps * arrow[1]]?.cells[x + steps * arrow[0]]?.querySelector("button");
      // No entry has a match with itself.
      (away(1) ?? away(2))?.focus();
    });
  }

  async show(tournament: Tournament): Promise<void> {
    const [entries, standings] = [tournament.entries(), tournament.standings()];
    const square = (first: number, second: number): HTMLTableCellElement => {
      if (first === second) return cell();
      const score = tournament.score(first, second);
      const title = `${entries[first].name} against ${entries[second].name}: ${outcomeOf(score).toLowerCase()} ${score.wins.join("–")}`;
      const onclick = (): void => this.#choose(first, second);
      const className = outcomeOf(score).toLowerCase();
      return cell(
        create(
          "button",
          { type: "button", title, ariaLabel: title, tabIndex: -1, className, onclick },
          `${score.wins[0]}`,
        ),
      );
    };
    const body = create("tbody");
    const places = standings.map(({ place }) => heading("col", `${place}`));
    this.#table.replaceChildren(create("thead", {}, row(cell(), ...places)), body);
    for (const [index, { entry, place }] of standings.entries()) {
      const label = heading("row", create("span", {}, `${place}`), nameOf(entries[entry]));
      body.append(row(label, ...standings.map((other) => square(entry, other.entry))));
      if (index === 0) find("button", body).tabIndex = 0;
      if ((index + 1) % Math.ceil(SQUARES_AT_A_TIME / standings.length) === 0) await sleep();
    }
  }
}
