import type { Headline, SaverEngine, Standing } from "#wasm/saver";
import type { Host, RunnerHandle } from "../engine.ts";
import { Aim, type Place } from "./aim.ts";
import { OverBoard } from "./over-board.ts";
import styles from "./scoreboard.css";
import { Standings } from "./standings.ts";

/** A census of a large board is not free, and nobody reads faster. */
const UPDATE_MS = 240;
/** A result that `advance` has skipped is called until the next round has played this many generations. */
const RESULT_GENERATIONS = 60;

/** A page's own place for the standings, among its controls. */
export interface StandingsPanel {
  /** The standings go in here, unless they are over the board. */
  holder: HTMLElement;
  /** The rounds that teams of this name have won. */
  winsOf(name: string): number;
  /** Called with each standing that is shown. */
  onStanding(standing: Standing): void;
}

/** Keeps all that tells of an element's round in step with it, and lets a viewer join. */
export class Scoreboard {
  readonly #runner: RunnerHandle<SaverEngine>;
  readonly #host: Host;
  readonly #panel?: StandingsPanel;
  readonly #overBoard = new OverBoard();
  readonly #standings = new Standings({
    choose: (color) => this.#choose(color),
    speak: () => this.#overBoard.say(this.#standing().summary),
  });
  readonly #aim = new Aim({
    launch: (left, top) => this.#launchAt(left, top),
    say: (sentence) => this.#overBoard.say(sentence),
  });
  #updateTime = Number.NEGATIVE_INFINITY;
  /** The round whose finale is on show. */
  #finaleRound?: number;
  /** Of a round that had no finale: `advance` skips that, and `team` alone gives none. */
  #lastResult?: { round: number; headline: Headline; wasShown?: boolean };

  constructor(runner: RunnerHandle<SaverEngine>, stopped: AbortSignal, panel?: StandingsPanel) {
    this.#runner = runner;
    this.#host = runner.host;
    this.#panel = panel;
    runner.addStyles(styles);
    runner.host.shadowRoot.append(this.#overBoard.element);
    runner.host.addEventListener("roundend", () => this.#onRoundEnd(), { signal: stopped });
    runner.onUpdate(({ isOnlyTime }) => this.#follow(isOnlyTime), stopped);
    this.#follow(false);
  }

  /** What takes the keys of a player who has joined. */
  get aim(): HTMLElement | undefined {
    return this.#host.team ? this.#aim.element : undefined;
  }

  /** What can take the focus over the board, in order. */
  get controls(): HTMLElement[] {
    return [...this.#host.shadowRoot.querySelectorAll<HTMLElement>(".aim, .team-name")];
  }

  /** Joins a team and lands for it, with one press on the board. Gives a sentence on what came of it. */
  joinAt(color: number, place: Place): string {
    this.#choose(color);
    return this.#aim.press(place);
  }

  #standing(): Standing {
    return this.#runner.read((engine) => engine.standing());
  }

  #follow(isOnlyTime: boolean): void {
    if (!isOnlyTime || performance.now() - this.#updateTime >= UPDATE_MS) this.#update(isOnlyTime);
    if (this.#finaleRound !== undefined) this.#runner.read((engine) => this.#overBoard.finale.drawReplay(engine));
  }

  #update(isOnlyTime: boolean): void {
    this.#updateTime = performance.now();
    const [standing, hasScoreboard] = [this.#standing(), this.#host.scoreboard === "on"];
    const wins = standing.teams.map(({ name }) => this.#panel?.winsOf(name) ?? 0);
    this.#panel?.onStanding(standing);
    this.#overBoard.show(standing, this.#host.seed);
    this.#standings.show(standing, this.#host, wins, this.#panel ? "Press the board to play." : "Pick a team to play.");
    const holder = hasScoreboard ? this.#overBoard.scoreboard : this.#panel?.holder;
    if (!holder) this.#standings.element.remove();
    else if (this.#standings.element.parentNode !== holder) holder.prepend(this.#standings.element);
    if (hasScoreboard) this.#overBoard.wander();
    this.#overBoard.call.show(this.#callFor(standing, hasScoreboard));
    this.#showAim(standing);

    this.#showFinale(standing, wins, isOnlyTime);
  }

  #showFinale(standing: Standing, wins: number[], isOnlyTime: boolean): void {
    const [{ isFinale, round }, { finale }] = [standing, this.#overBoard];
    // Once it is up, only a change of names, colours or wins makes it new.
    const isUpToDate = isOnlyTime && this.#finaleRound === round;
    this.#finaleRound = isFinale ? round : undefined;
    if (isFinale) this.#lastResult = undefined;
    if (!isFinale) finale.hide();
    else if (!isUpToDate) this.#runner.read((engine) => finale.show(engine, standing, wins));
  }

  #callFor(standing: Standing, hasScoreboard: boolean): Headline | undefined {
    const last = this.#lastResult;
    if (last?.round === standing.round) {
      last.wasShown = true;
      return last.headline;
    }
    // `advance` begins the next round before there is a picture, so the result is called over that one.
    const isJustAfter = last?.round === standing.round - 1 && standing.generation < RESULT_GENERATIONS;
    if (isJustAfter && !last.wasShown) return last.headline;
    return hasScoreboard ? standing.call : undefined;
  }

  #showAim({ teams, isFinale }: Standing): void {
    const [{ team }, { element }] = [this.#host, this.#aim];
    if (team) this.#aim.show(teams[team - 1], !isFinale);
    if (!team) element.remove();
    else if (!element.parentNode) this.#host.shadowRoot.insertBefore(element, this.#overBoard.element);
  }

  #choose(color: number): void {
    this.#host.team = this.#host.team === color ? null : color;
    this.#update(false);
    if (this.#host.team) this.#aim.element.focus({ preventScroll: true });
  }

  #launchAt(left: number, top: number): boolean {
    const color = this.#host.team ?? 1;
    return this.#runner.change((engine) => {
      const cell = engine.cellAt(left, top);
      return cell !== undefined && engine.launch(cell[0], cell[1], color);
    });
  }

  #onRoundEnd(): void {
    // The clock ends its rounds without a referee too, and those have no result.
    const { round, result, playersResult, isReporting } = this.#standing();
    if (!result || !(isReporting || this.#panel || this.#host.team)) return;
    this.#lastResult = { round, headline: result };
    this.#overBoard.say(`${[playersResult, result.text, result.detail].filter(Boolean).join(". ")}.`);
    this.#updateTime = Number.NEGATIVE_INFINITY;
  }
}
