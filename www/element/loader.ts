import type { PatternData, PatternFile } from "#wasm/files";
import { request } from "../shared/request.ts";
import type { RunnerHandle } from "./engine.ts";
import { readFile } from "./files.ts";
import { UrlAttribute } from "./url-attribute.ts";

/** Reads pattern files for an element's board, in the order in which they were asked for. */
export class Loader {
  readonly #runner: RunnerHandle<unknown>;
  readonly #source: UrlAttribute<PatternFile>;
  readonly #place: (pattern: PatternData) => void;
  #lastAsked = 0;
  #lastLoaded = 0;

  constructor(runner: RunnerHandle<unknown>, place: (pattern: PatternData) => void) {
    this.#runner = runner;
    this.#source = new UrlAttribute(runner.host, "src", async (url) => readFile(await request(url)));
    this.#place = place;
  }

  /** Takes a file, and waits for the board if it must. */
  async load(file: unknown, ready: Promise<void>): Promise<void> {
    const turn = ++this.#lastAsked;
    await ready;
    this.#put(await readFile(file), turn);
  }

  prefetchSource(): Promise<void> {
    return this.#source.prefetch();
  }

  /** Loads the `src` that a board starts with, which comes before any file that a script asks for. */
  loadFirstSource(): void {
    this.#deliverSource(this.#lastLoaded);
  }

  /** Loads a `src` that has just been set. */
  loadSource(): void {
    if (this.#source.url) this.#deliverSource(++this.#lastAsked);
  }

  #deliverSource(turn: number): void {
    this.#source.deliver((file) => this.#runner.hasStarted && this.#put(file, turn));
  }

  #put({ pattern, notes }: PatternFile, turn: number): void {
    // A slow file must not replace one that was asked for after it and has already arrived.
    if (turn < this.#lastLoaded) return;
    this.#lastLoaded = turn;
    this.#place(pattern);
    for (const note of notes) console.warn(`immigration-game: ${note}`);
  }
}
