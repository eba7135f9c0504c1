// The podium, the standings and every bout.
import type { Tournament } from "#wasm/lab";
import { bindActions, count, create, download, find, findAction } from "../../common/dom.ts";
import { fragmentOf, goTo, linkToPlace } from "../address.ts";
import { nameOf, verdictOf } from "../parts.ts";
import { podiumOf } from "../podium.ts";
import type { Rules } from "../rules.ts";
import { share, tournamentFile } from "../sharing.ts";
import { Grid } from "./grid.ts";
import { showMatch } from "./match-dialog.ts";
import { cell, row } from "./table.ts";

export class ResultsView {
  readonly #section = find(".results");
  readonly #rules: Rules;
  readonly #grid = new Grid((first, second) => this.#showMatch([first, second]));
  #tournament!: Tournament;
  /** As they stand in an address. */
  #entries = "";
  /** Puts the page back as it was before a replay. */
  #returnFromReplay?: () => void;

  constructor(rules: Rules, startShow: (entries: string) => void) {
    this.#rules = rules;
    bindActions(
      {
        share: () => this.#share(),
        watch: () => startShow(this.#entries),
        bouts: () => this.#showMatch([0, 1]),
        entries: () => goTo({ view: "entries", entries: this.#entries }),
        csv: () => download("standings.csv", this.#tournament.csv(), "text/csv"),
      },
      this.#section,
    );
  }

  async open(tournament: Tournament, entries: string): Promise<void> {
    const returnFromReplay = this.#returnFromReplay;
    this.#returnFromReplay = undefined;
    if (tournament === this.#tournament) return returnFromReplay?.();
    [this.#tournament, this.#entries] = [tournament, entries];
    const players = tournament.entries();
    const isDuel = players.length === 2;
    find(".outcome h2").replaceChildren(...(isDuel ? verdictOf(players, tournament.score(0, 1)) : ["Results"]));
    find(".top").replaceChildren(podiumOf(this.#rules, tournament));
    find(".answers").replaceChildren(
      ...(isDuel ? players : []).map((entry) => {
        const href = fragmentOf({ view: "design", entries: this.#rules.entriesFragment([entry]) });
        return create("a", { className: "button", href }, create("span", {}, "Answer ", nameOf(entry)));
      }),
    );
    findAction("bouts", this.#section).hidden = !isDuel;
    for (const part of [findAction("entries", this.#section), find(".grid-panel")]) part.hidden = isDuel;
    const rows = tournament
      .standings()
      .map(({ entry, place, points, bouts, ground }) =>
        row(
          cell(`${place}`),
          cell(nameOf(players[entry])),
          ...[points, bouts, ground].map((figure) => cell(count(figure))),
        ),
      );
    find(".standings tbody").replaceChildren(...rows);
    await this.#grid.show(tournament);
  }

  /** Gives the dialog's Replay buttons. */
  #showMatch(pair: number[]): HTMLElement[] {
    const opener = document.activeElement as HTMLElement;
    return showMatch(this.#tournament, pair, (bout) => {
      this.#returnFromReplay = () => {
        opener.focus();
        this.#showMatch(pair)[bout].focus();
      };
      goTo({ view: "replay", entries: this.#entries, at: [...pair, bout] });
    });
  }

  #share(): void {
    share({
      title: "Share the result",
      about: "The link holds the entries, and gives this same result on every machine.",
      link: linkToPlace({ view: "results", entries: this.#entries }),
      file: tournamentFile(this.#rules, this.#tournament.entries()),
    });
  }
}
