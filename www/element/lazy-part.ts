import { sleep } from "../shared/sleep.ts";
import { fireError } from "./errors.ts";

export interface Part {
  attributeChanged?(name: string): void;
}

/** Makes a part, which lasts until `stopped` ends. */
type MakePart<P> = (stopped: AbortSignal) => P & Part;

export interface LazyPartOptions<P> {
  isNeeded(): boolean;
  /** Fetches the part's code. */
  load(): Promise<MakePart<P>>;
}

/** A part of an element that most never need. Its code is fetched when the attributes first ask for it. */
export class LazyPart<P> {
  /** It is there from when it is first needed until the board stops. */
  part?: P & Part;
  readonly #host: HTMLElement;
  readonly #options: LazyPartOptions<P>;
  #make?: MakePart<P>;
  /** That of the board, until the part has been asked for. One that fails is so told of only once. */
  #stopped?: AbortSignal;

  constructor(host: HTMLElement, options: LazyPartOptions<P>) {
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
    const stopped = this.#stopped;
    if (!stopped || !this.#options.isNeeded()) return;
    this.#stopped = undefined;
    try {
      this.#make ??= await this.#options.load();
    } catch (cause) {
      // A page may listen only once `ready` has resolved.
      await sleep();
      const advice = "Host all the files named immigration-game* together, and check the network.";
      return fireError(this.#host, new Error(`Could not fetch a part of the script. ${advice}`, { cause }));
    }
    if (!stopped.aborted) this.part = this.#make(stopped);
  }
}
