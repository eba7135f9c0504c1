import type { PatternFile } from "#wasm/files";
import { request } from "../shared/request.ts";
import { readFile } from "./files.ts";
import { placedCells } from "./placed-cells.ts";
import { runnerOf, runners } from "./runner.ts";
import { UrlAttribute } from "./url-attribute.ts";

/** Puts pattern files on an element's board, in the order in which they were asked for. */
export class Loader {
  readonly #host: HTMLElement & { ready: Promise<void> };
  readonly #source: UrlAttribute<PatternFile>;
  #lastAsked = 0;
  #lastLoaded = 0;

  constructor(host: HTMLElement & { ready: Promise<void> }) {
    this.#host = host;
    this.#source = new UrlAttribute(host, "src", async (url) => readFile(await request(url)));
  }

  /** Takes a file, and waits for the board if it must. */
  async load(file: unknown): Promise<void> {
    const turn = ++this.#lastAsked;
    await this.#host.ready;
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
    this.#source.deliver((file) => runners.has(this.#host) && this.#put(file, turn));
  }

  #put({ pattern, notes }: PatternFile, turn: number): void {
    // A slow file must not replace one that was asked for after it and has already arrived.
    if (turn < this.#lastLoaded) return;
    this.#lastLoaded = turn;

    const attributes = runnerOf(this.#host).change((engine) =>
      engine.load(pattern).map((name) => [name, `${engine.setting(name)}`]),
    );
    placedCells.set(this.#host, pattern);
    for (const [name, text] of attributes) this.#host.setAttribute(name, text);
    for (const note of notes) console.warn(`immigration-game: ${note}`);
  }
}
