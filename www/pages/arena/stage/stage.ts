// The view that fills the window: the wait for the matches, the show, its podium, or one replay.
import { arena } from "#generated/description";
import type { Meeting, Tournament } from "#wasm/lab";
import { Fullscreen } from "../../../shared/fullscreen.ts";
import { hidePointerAtRest } from "../../../shared/resting-pointer.ts";
import { bindActions, count, find, findAction, setText } from "../../common/dom.ts";
import { action, bindShortcuts } from "../../common/shortcuts.ts";
import { podiumOf } from "../podium.ts";
import type { Rules } from "../rules.ts";
import { BoutView } from "./bout-view.ts";
import { Pace } from "./pace.ts";

/** Time to read who has won. */
const AFTER_MS = 6000;

/** A presenter's remote control sends Page Down. */
const SHORTCUTS = {
  " ": action("pause"),
  h: action("hurry"),
  n: action("next"),
  arrowright: action("next"),
  pagedown: action("next"),
  f: action("fullscreen"),
};

/** What the way to the results is called in each state. */
const SKIP_LABELS = {
  waiting: "Skip to the results",
  show: "Skip to the results",
  podium: "See the results",
  replay: "Back to the results",
};

export class Stage {
  readonly #section = find(".stage");
  readonly #rules: Rules;
  readonly #pace = new Pace();
  readonly #bout: BoutView;
  readonly #fullscreen = new Fullscreen(this.#section, () => {});

  constructor(rules: Rules, exits: Record<"skip" | "close", () => void>) {
    this.#rules = rules;
    this.#bout = new BoutView(rules, this.#pace);
    bindActions(
      {
        ...exits,
        pause: () => this.#setPace(!this.#pace.isPaused, this.#pace.isHurried),
        hurry: () => this.#setPace(this.#pace.isPaused, !this.#pace.isHurried),
        next: () => this.#pace.skip(),
        fullscreen: () => this.#fullscreen.toggle(),
      },
      this.#section,
    );
    bindShortcuts(this.#section, SHORTCUTS);
    hidePointerAtRest(this.#section);
  }

  enterFullscreen(): void {
    if (!this.#fullscreen.active) this.#fullscreen.toggle();
  }

  /** Waits for the matches to be played. */
  wait(): void {
    this.#setState("waiting");
  }

  showProgress(played: number, matches: number): void {
    Object.assign(find("progress", this.#section), { max: matches, value: played });
    setText(find(".waiting p"), `${count(played * arena.bouts)} of ${count(matches * arena.bouts)} bouts`);
  }

  /** Plays the show from one of its bouts on, and tells `onBout` of each. One past the last is the podium. */
  async show(
    tournament: Tournament,
    from: number,
    onBout: (index: number) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const meetings = tournament.show();
    this.#setState("show");
    for (const [index, meeting] of meetings.entries()) {
      if (index < from) continue;
      onBout(index);
      await this.#bout.play(tournament, meeting, captionOf(meetings, index), signal);
      this.#bout.sayMatchResult(tournament, meeting);
      await this.#pace.wait(AFTER_MS, signal);
    }
    onBout(meetings.length);
    find(".ending").replaceChildren(podiumOf(this.#rules, tournament));
    this.#setState("podium");
  }

  /** Plays one bout of the match between two entries, and stays at its end. */
  async replay(tournament: Tournament, [first, second, bout]: number[], signal: AbortSignal): Promise<void> {
    this.#setState("replay");
    await this.#bout.play(tournament, { first, second, bout }, `Bout ${bout + 1} of ${arena.bouts}`, signal);
    this.#bout.sayBoutResult(tournament, { first, second, bout });
  }

  close(): void {
    if (this.#fullscreen.active) this.#fullscreen.toggle();
    this.#bout.close();
    this.#setPace(false, false);
  }

  #setPace(isPaused: boolean, isHurried: boolean): void {
    Object.assign(this.#pace, { isPaused, isHurried });
    const pause = findAction("pause", this.#section);
    pause.dataset.state = isPaused ? "paused" : "playing";
    setText(find("span", pause), isPaused ? "Play" : "Pause");
    findAction("hurry", this.#section).ariaPressed = `${isHurried}`;
  }

  #setState(state: keyof typeof SKIP_LABELS): void {
    this.#section.dataset.shows = state;
    for (const name of ["pause", "hurry", "next"])
      findAction(name, this.#section).disabled = state === "waiting" || state === "podium";
    setText(findAction("skip", this.#section), SKIP_LABELS[state]);
  }
}

/** The closing meetings decide nothing, as every match has been played and counted. */
function captionOf(meetings: Meeting[], index: number): string {
  if (meetings.length === 1) return `One of their ${arena.bouts} bouts`;
  const number = `${index + 1} of ${meetings.length}`;
  return meetings[index].isClosing ? `${number} · Two from the top of the table` : number;
}
