// The passing of time in a show, which its host can pause, hurry or skip.
import type { BoutBoard } from "./bout-board.ts";

/** Generations a second. With the waits before and after a bout, a show of 24 takes up to ten minutes. */
const SPEED = 20;
/** Hurry makes everything so many times as fast. */
const HURRY = 4;

export class Pace {
  #isPaused = false;
  #isHurried = false;
  /** What the show is waiting for. An animation is a timer that can be paused and sped up. */
  #timer?: Animation;
  #board?: BoutBoard;
  #skip?: () => void;

  get isPaused(): boolean {
    return this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    this.#isPaused = isPaused;
    this.#apply();
  }

  get isHurried(): boolean {
    return this.#isHurried;
  }

  set isHurried(isHurried: boolean) {
    this.#isHurried = isHurried;
    this.#apply();
  }

  /** Ends the present wait. */
  skip(): void {
    this.#skip?.();
  }

  /** Lets some time pass, and says whether it was skipped. */
  wait(ms: number, signal: AbortSignal): Promise<boolean> {
    return this.#until(signal, (finish) => {
      this.#timer = Object.assign(new Animation(new KeyframeEffect(null, null, ms)), { onfinish: finish });
    });
  }

  /** Plays a board up to a generation, unless that is skipped. */
  async play(board: BoutBoard, generation: number, signal: AbortSignal): Promise<void> {
    await this.#until(signal, (finish, ended) => {
      this.#board = board;
      board.runner.lastGeneration = generation;
      board.runner.onUpdate(() => board.generation >= generation && finish(), ended);
    });
  }

  #until(signal: AbortSignal, start: (finish: () => void, ended: AbortSignal) => void): Promise<boolean> {
    signal.throwIfAborted();
    const end = new AbortController();
    return new Promise((resolve, reject) => {
      const settle = (outcome: () => void) => (): void => {
        if (end.signal.aborted) return;
        end.abort();
        this.#timer?.cancel();
        this.#board?.pause();
        this.#timer = this.#board = this.#skip = undefined;
        outcome();
      };
      this.#skip = settle(() => resolve(true));
      signal.addEventListener(
        "abort",
        settle(() => reject(signal.reason)),
        { signal: end.signal },
      );
      start(
        settle(() => resolve(false)),
        end.signal,
      );
      this.#apply();
    });
  }

  #apply(): void {
    const rate = this.#isHurried ? HURRY : 1;
    if (this.#timer) this.#timer.playbackRate = rate;
    if (this.#board) this.#board.speed = SPEED * rate;
    for (const running of [this.#timer, this.#board]) running?.[this.#isPaused ? "pause" : "play"]();
  }
}
