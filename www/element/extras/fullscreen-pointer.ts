import { FULLSCREEN } from "../../shared/fullscreen.ts";
import { hidePointerAtRest } from "../../shared/resting-pointer.ts";

/** Takes a resting mouse pointer off the picture while `host` is in fullscreen. */
export class FullscreenPointer {
  readonly #host: HTMLElement;
  #hiding?: AbortController;

  constructor(host: HTMLElement, stopped: AbortSignal) {
    this.#host = host;
    stopped.addEventListener("abort", () => this.#hiding?.abort());
  }

  update(): void {
    if (!this.#host.matches(FULLSCREEN)) {
      this.#hiding?.abort();
      this.#hiding = undefined;
    } else if (!this.#hiding) {
      this.#hiding = new AbortController();
      hidePointerAtRest(this.#host, this.#hiding.signal);
    }
  }
}
