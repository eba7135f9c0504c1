import { sleep } from "../shared/sleep.ts";
import { fireError } from "./errors.ts";

export interface Part {
  attributeChanged?(name: string): void;
}

/** Makes a part, which lasts until `stopped` ends. */
type MakePart<Own> = (stopped: AbortSignal) => Own & Part;

export interface LazyPartOptions<Own> {
  isNeeded(): boolean;
  /** Fetches the part's code. */
  load(): Promise<MakePart<Own>>;
}

/** A part of an element that most never need. Its code is fetched when the attributes first ask for it. */
export class LazyPart<Own> {
  /** It is there from when it is first needed until the board stops. */
  part?: Own & Part;
  readonly #host: HTMLElement;
  readonly #options: LazyPartOptions<Own>;
  #make?: MakePart<Own>;
  #stopped?: AbortSignal;

  constructor(host: HTMLElement, options: LazyPartOptions<Own>) {
    this.#host = host;
    this.#options = options;
  }

  async prefetch(): Promise<void> {
    if (this.#options.isNeeded()) this.#make ??= await this.#options.load();
  }

  start(stopped: AbortSignal): void {
    this.#stopped = stopped;
    stopped.addEventListener("abort", () => {
      this.part = undefined;
    });
    this.#makeIfNeeded();
  }

  attributeChanged(name: string): void {
    if (this.part) this.part.attributeChanged?.(name);
    else this.#makeIfNeeded();
  }

  /** It makes the part at once if its code is here. */
  async #makeIfNeeded(): Promise<void> {
    if (!this.#options.isNeeded()) return;
    try {
      this.#make ??= await this.#options.load();
    } catch (cause) {
      // A page may listen only once `ready` has resolved.
      await sleep();
      const advice = "Host all the files named immigration-game* together, and check the network.";
      return fireError(this.#host, new Error(`Could not fetch a part of the script. ${advice}`, { cause }));
    }
    if (this.#stopped?.aborted === false) this.part ??= this.#make(this.#stopped);
  }
}
