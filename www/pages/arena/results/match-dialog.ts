import type { Tournament } from "#wasm/lab";
import { cardButton } from "../../common/cards.ts";
import { count, create, find } from "../../common/dom.ts";
import { labAddress } from "../../common/handover.ts";
import { entriesOf, nameOf, verdictOf } from "../parts.ts";
import { cell, heading, row } from "./table.ts";

/** Lists the bouts of a match, each to be replayed or opened in the lab. Gives their Replay buttons. */
export function showMatch(
  tournament: Tournament,
  [first, second]: number[],
  replay: (bout: number) => void,
): HTMLElement[] {
  const dialog = find<HTMLDialogElement>("dialog.match");
  const entries = entriesOf(tournament, first, second);
  find("h2", dialog).replaceChildren(...verdictOf(entries, tournament.score(first, second)));
  const names = entries.map((entry) => heading("col", nameOf(entry)));
  const unseen = create("span", { className: "unseen" }, "Watch");
  find("thead", dialog).replaceChildren(row(heading("col", "Bout"), ...names, heading("col", unseen)));
  const rows = tournament.bouts(first, second).map((ground, bout) => {
    const scores = ground.map((squares, side) =>
      cell(create(squares > ground[1 - side] ? "strong" : "span", {}, count(squares))),
    );
    const href = labAddress(tournament.boutFile(first, second, bout));
    const toLab = create(
      "a",
      { className: "button small", href, ariaLabel: `Open bout ${bout + 1} in the lab` },
      "Lab",
    );
    return row(
      heading("row", `${bout + 1}`),
      ...scores,
      cell(
        cardButton("Replay", `bout ${bout + 1}`, () => replay(bout)),
        toLab,
      ),
    );
  });
  find("tbody", dialog).replaceChildren(...rows);
  dialog.showModal();
  return rows.map((line) => find("button", line));
}
