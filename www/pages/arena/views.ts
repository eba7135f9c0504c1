// Shows the view that the address names.
import type { Tournament } from "#wasm/lab";
import { find, findAll } from "../common/dom.ts";
import { toast, toastError } from "../common/toast.ts";
import type { Workbench } from "../drawing/workbench.ts";
import { currentPlace, goBack, goTo, notePlace, type Place } from "./address.ts";
import { DesignView } from "./design/design-view.ts";
import { EntriesView } from "./entries/entries-view.ts";
import { Matches } from "./matches.ts";
import { ResultsView } from "./results/results-view.ts";
import type { Rules } from "./rules.ts";
import { Stage } from "./stage/stage.ts";

type Section = "design" | "entries" | "stage" | "results";

function skipToResults(): void {
  const { view, entries } = currentPlace();
  if (view === "replay") closeStage();
  else goTo({ view: "results", entries }, { replaces: true });
}

function closeStage(): void {
  const { view, entries } = currentPlace();
  goBack({ view: view === "replay" ? "results" : "entries", entries });
}

export class Views {
  readonly #rules: Rules;
  readonly #design: DesignView;
  readonly #entries: EntriesView;
  readonly #results: ResultsView;
  readonly #stage: Stage;
  readonly #matches: Matches;
  /** Ends when the address changes. */
  #visit?: AbortController;
  /** It is kept for the same entries, so that the results are as they were left. */
  #played?: { entries: string; tournament: Tournament };

  constructor(rules: Rules, bench: Workbench) {
    this.#rules = rules;
    this.#stage = new Stage(rules, { skip: skipToResults, close: closeStage });
    const startShow = (entries: string): void => {
      goTo({ view: "show", entries });
      // Two entries are a duel between friends. More have an audience.
      if (this.#entries.count > 2) this.#stage.enterFullscreen();
    };
    this.#design = new DesignView(rules, bench, startShow);
    this.#entries = new EntriesView(rules, startShow);
    this.#results = new ResultsView(rules, startShow);
    this.#matches = new Matches(rules, (played, matches) => this.#stage.showProgress(played, matches));
  }

  followAddress(): void {
    const [place, isFirst] = [currentPlace(), !this.#visit];
    this.#visit?.abort();
    this.#visit = new AbortController();
    const { signal } = this.#visit;
    for (const dialog of findAll<HTMLDialogElement>("dialog[open]")) dialog.close();
    if (!isFirst) toast("");
    this.#open(place, signal).catch((error) => {
      if (signal.aborted) return;
      goTo({ view: "entries", entries: place.entries }, { replaces: true });
      toastError(error);
    });
  }

  async #open(place: Place, signal: AbortSignal): Promise<void> {
    if (place.view === "design") {
      this.#leaveStageFor("design");
      return this.#design.open(place);
    }
    const { entries, canPlay } = this.#entries.open(place.entries);
    if (place.view === "entries" || !canPlay) {
      notePlace({ view: "entries", entries });
      return this.#leaveStageFor("entries");
    }
    const tournament = this.#played?.entries === entries ? this.#played.tournament : await this.#play(entries, signal);
    if (place.view === "results") {
      this.#leaveStageFor("results");
      return this.#results.open(tournament, entries);
    }
    this.#showSection("stage");
    if (place.view === "replay") return this.#stage.replay(tournament, place.at ?? [], signal);
    return this.#stage.show(
      tournament,
      place.at?.[0] ?? 0,
      (bout) => notePlace({ view: "show", entries, at: [bout] }),
      signal,
    );
  }

  async #play(entries: string, signal: AbortSignal): Promise<Tournament> {
    this.#stage.wait();
    this.#showSection("stage");
    const { list } = this.#entries;
    const grounds = await this.#matches.play(list.entries().map(({ colony }) => colony));
    signal.throwIfAborted();
    this.#played = { entries, tournament: new this.#rules.Tournament(list, grounds) };
    return this.#played.tournament;
  }

  #leaveStageFor(section: Section): void {
    this.#matches.stop();
    this.#stage.close();
    this.#showSection(section);
  }

  #showSection(name: Section): void {
    const shown = find(`main > .${name}`);
    for (const link of findAll("nav [data-view]")) link.ariaCurrent = `${link.dataset.view === name}`;
    find(".masthead").hidden = name === "stage";
    if (!shown.hidden) return;
    for (const section of findAll("main > section")) section.hidden = section !== shown;
    scrollTo(0, 0);
    shown.focus({ preventScroll: true });
  }
}
