// Every match of a tournament, played on all cores.
import { Store } from "../common/store.ts";
import { MatchWorker } from "./match-worker.ts";
import type { Rules } from "./rules.ts";

/** Each worker compiles the rules for itself, so more would start too slowly to help. */
const MOST_WORKERS = 8;

/** The last results of this tab, so that a reload need not play them again. */
const last = new Store("immigration-game.matches", "sessionStorage");

type OnProgress = (played: number, matches: number) => void;

/** Plays the matches of one list of colonies at a time. */
export class Matches {
  readonly #rules: Rules;
  readonly #onProgress: OnProgress;
  #job?: { key: string; grounds: Promise<Uint16Array>; end: AbortController };

  constructor(rules: Rules, onProgress: OnProgress) {
    this.#rules = rules;
    this.#onProgress = onProgress;
  }

  /** Gives the grounds that a `Tournament` is made from. Asking again for the same colonies waits for the same work. */
  play(colonies: string[]): Promise<Uint16Array> {
    const [key, stored] = [colonies.join(), last.load()];
    if (stored.colonies === key) return Promise.resolve(Uint16Array.from(stored.grounds.split(","), Number));
    if (this.#job?.key === key) return this.#job.grounds;
    this.stop();
    const end = new AbortController();
    const grounds = this.#playAll(colonies, end.signal);
    this.#job = { key, grounds, end };
    const finish = (): unknown => this.#job?.end === end && this.stop();
    grounds.then((all) => last.save({ colonies: key, grounds: all.join() })).then(finish, finish);
    return grounds;
  }

  /** Ends the work in hand, whose promise then rejects. */
  stop(): void {
    this.#job?.end.abort();
    this.#job = undefined;
  }

  async #playAll(colonies: string[], signal: AbortSignal): Promise<Uint16Array> {
    const pairs = this.#rules.pairs(colonies.length);
    const [queue, results] = [pairs.entries(), new Array<number[]>(pairs.length)];
    let played = 0;
    const work = async (): Promise<void> => {
      const worker = new MatchWorker(signal);
      for (const [index, [first, second]] of queue) {
        results[index] = [...(await worker.ask((player) => player.playMatch(colonies[first], colonies[second])))];
        this.#onProgress(++played, pairs.length);
      }
    };
    this.#onProgress(played, pairs.length);
    await Promise.all(
      Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS, pairs.length) }, work),
    );
    return Uint16Array.from(results.flat());
  }
}
