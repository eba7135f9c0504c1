import type { SettingProperties } from "#generated/settings";
import type { RoundEnd, Standing } from "#wasm/saver";
import type { Contest } from "../engine.ts";
import { type EngineHandle, runnerOf } from "../runner.ts";
import { Aim } from "./aim.ts";
import { OverBoard } from "./over-board.ts";
import { Standings } from "./standings.ts";
import { type Venue, venues } from "./venue.ts";
import * as words from "./words.ts";

/** A census of a large board is not free, and nobody reads faster. */
const UPDATE_MS = 240;
/** A result that `advance` has skipped is called until the next round has played this many generations. */
const RESULT_GENERATIONS = 60;

type Host = HTMLElement & SettingProperties;

function isWanted(host: Host): boolean {
  return venues.has(host) || host.scoreboard === "on" || host.team !== null;
}

/** Keeps all that tells of an element's round in step with it, and lets a viewer join. */
export class Audience {
  readonly #host: Host;
  readonly #root: ShadowRoot;
  readonly #contest: EngineHandle<Contest>;
  readonly #venue?: Venue;
  readonly #overBoard = new OverBoard();
  readonly #standings = new Standings({
    choose: (color) => this.#choose(color),
    speak: () => this.#overBoard.say(words.summary(this.#standing(), this.#host)),
  });
  readonly #aim = new Aim({
    launch: (left, top) => this.#contest.change((contest) => contest.launchAtPixel(left, top, this.#host.team ?? 1)),
    say: (sentence) => this.#overBoard.say(sentence),
  });
  #updateTime = Number.NEGATIVE_INFINITY;
  /** The round whose finale is on show. */
  #finaleRound?: number;
  /** Of a round that had no finale: `advance` skips that, and `team` alone gives none. */
  #lastResult?: { round: number; headline: words.Headline; wasShown?: boolean };

  /** Makes one for an element when it is first needed. Most elements never need it. */
  static seat(host: Host, root: ShadowRoot, stopped: AbortSignal): void {
    const { contest, updateListeners } = runnerOf(host);
    if (!contest) return;
    contest.read((engine) => engine.setPresented(venues.has(host)));
    let audience: Audience | undefined;
    updateListeners.add((isOnlyTime) => {
      if (!audience && !isOnlyTime && isWanted(host)) {
        audience = new Audience(host, root, contest, stopped);
      }
      if (audience) audience.#follow(isOnlyTime);
    });
  }

  private constructor(host: Host, root: ShadowRoot, contest: EngineHandle<Contest>, stopped: AbortSignal) {
    this.#host = host;
    this.#root = root;
    this.#contest = contest;
    this.#venue = venues.get(host);
    root.append(this.#overBoard.element);
    host.addEventListener("roundend", (event) => this.#onRoundEnd((event as CustomEvent).detail), { signal: stopped });
  }

  #standing(): Standing {
    return this.#contest.read((contest) => contest.standing());
  }

  #follow(isOnlyTime: boolean): void {
    if (!isOnlyTime || performance.now() - this.#updateTime >= UPDATE_MS) this.#update(isOnlyTime);
    if (this.#finaleRound !== undefined) this.#contest.read((contest) => this.#overBoard.finale.drawReplay(contest));
  }

  #update(isOnlyTime: boolean): void {
    this.#updateTime = performance.now();
    const [standing, hasScoreboard] = [this.#standing(), this.#host.scoreboard === "on"];
    const wins = standing.teams.map(({ name }) => this.#venue?.winsOf(name) ?? 0);
    this.#venue?.onStanding(standing);
    this.#overBoard.show(standing);
    this.#standings.show(standing, this.#host, wins);
    const holder = hasScoreboard ? this.#overBoard.scoreboard : this.#venue?.standings;
    if (!holder) this.#standings.element.remove();
    else if (this.#standings.element.parentNode !== holder) holder.prepend(this.#standings.element);
    if (hasScoreboard) this.#overBoard.wander();
    this.#overBoard.call.show(this.#callFor(standing, hasScoreboard));
    this.#showAim(standing);

    this.#showFinale(standing, wins, isOnlyTime);
  }

  #showFinale(standing: Standing, wins: number[], isOnlyTime: boolean): void {
    const [{ end, round }, { finale }] = [standing, this.#overBoard];
    // Once it is up, only a change of names, colours or wins makes it new.
    const isUpToDate = isOnlyTime && this.#finaleRound === round;
    this.#finaleRound = end ? round : undefined;
    if (end) this.#lastResult = undefined;
    if (!end) finale.hide();
    else if (!isUpToDate) this.#contest.read((contest) => finale.show(contest, standing, end, wins));
  }

  #callFor(standing: Standing, hasScoreboard: boolean): words.Headline | undefined {
    const last = this.#lastResult;
    if (last?.round === standing.round) {
      last.wasShown = true;
      return last.headline;
    }
    // `advance` begins the next round before there is a picture, so the result is called over that one.
    const isJustAfter = last?.round === standing.round - 1 && standing.generation < RESULT_GENERATIONS;
    if (isJustAfter && !last.wasShown) return last.headline;
    return hasScoreboard ? words.call(standing) : undefined;
  }

  #showAim({ teams, end }: Standing): void {
    const [{ team }, { element }] = [this.#host, this.#aim];
    if (team) this.#aim.show(teams[team - 1], end === undefined);
    if (!team) element.remove();
    else if (!element.parentNode) this.#root.insertBefore(element, this.#overBoard.element);
  }

  #choose(color: number): void {
    this.#host.team = this.#host.team === color ? null : color;
    this.#update(false);
    if (this.#host.team) this.#aim.element.focus({ preventScroll: true });
  }

  #onRoundEnd(end: RoundEnd): void {
    if (!isWanted(this.#host)) return;
    const standing = this.#standing();
    // The clock ends its rounds without a referee too, and those have no result.
    if (standing.mark === undefined) return;
    const headline = words.result(standing, end);
    this.#lastResult = { round: standing.round, headline };
    this.#overBoard.say(`${headline.text}. ${words.resultInDetail(standing, end)}.`);
    this.#updateTime = Number.NEGATIVE_INFINITY;
  }
}
