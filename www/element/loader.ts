import { readFile } from "./files.ts";
import { playerOf } from "./player.ts";

/** Puts pattern files on an element's board, in the order in which they were asked for. */
export class Loader {
  readonly #host: HTMLElement & { ready: Promise<void> };
  #lastAsked = 0;
  #lastLoaded = 0;

  constructor(host: HTMLElement & { ready: Promise<void> }) {
    this.#host = host;
  }

  /** Takes a file, or a promise of one, and waits for the board if it must. */
  async load(file: unknown): Promise<void> {
    const turn = ++this.#lastAsked;
    const [data] = await Promise.all([file, this.#host.ready]);
    const { pattern, notes } = await readFile(data);
    // A slow file must not replace one that was asked for after it and has already arrived.
    if (turn < this.#lastLoaded) return;
    this.#lastLoaded = turn;

    const attributes = playerOf(this.#host).change((engine) =>
      engine.load(pattern).map((name) => [name, `${engine.setting(name)}`]),
    );
    for (const [name, text] of attributes) this.#host.setAttribute(name, text);
    for (const note of notes) console.warn(`immigration-game: ${note}`);
  }
}
