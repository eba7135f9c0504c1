import { type Remote, wrap } from "comlink";
import type { MatchPlayer } from "./worker.ts";

/** A worker that plays matches, until `signal` ends. */
export class MatchWorker {
  readonly #player: Remote<MatchPlayer>;
  readonly #stopped: Promise<never>;

  constructor(signal?: AbortSignal) {
    const worker = new Worker(`${document.body.dataset.worker}`, { type: "module" });
    this.#player = wrap(worker);
    this.#stopped = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error("The matches could not be played. Check the connection, and reload."));
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
    this.#stopped.catch(() => worker.terminate());
  }

  /** A worker that has stopped never answers, so this then rejects. */
  ask<Answer>(question: (player: Remote<MatchPlayer>) => Promise<Answer>): Promise<Answer> {
    return Promise.race([this.#stopped, question(this.#player)]);
  }
}
