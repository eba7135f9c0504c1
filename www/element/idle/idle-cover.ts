import { cover } from "../../shared/cover.ts";
import { hasFlag } from "../flags.ts";
import { openLayers } from "./layers.ts";
import { ownFrames, PRESENCE, someoneIsWatching, TremorFilter } from "./presence.ts";
import { Shield } from "./shield.ts";
import { WakeGuard } from "./wake-guard.ts";

const DEFAULT_SECONDS = 300;
/** Longer timers overflow and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Covers the page with the element after a time without input. */
export class IdleCover {
  readonly #host: HTMLElement;
  readonly #tremors = new TremorFilter();
  readonly #shield = new Shield("none");
  #listening?: AbortController;
  #guard?: WakeGuard;
  #delayMs = 0;
  #timer = 0;

  constructor(host: HTMLElement, signal: AbortSignal) {
    this.#host = host;
    signal.addEventListener("abort", () => this.#setDelay(null));
    this.attributeChanged("idle");
  }

  attributeChanged(name: string): void {
    if (name === "idle") this.#setDelay(hasFlag(this.#host, name) ? this.#host.getAttribute(name) : null);
  }

  /** Takes seconds, or null to stand down. */
  #setDelay(setting: string | null): void {
    this.#listening?.abort();
    this.#guard?.end();
    clearTimeout(this.#timer);
    this.#uncover();
    if (setting === null) return;

    const seconds = Number(setting);
    if (setting && !(seconds > 0))
      console.warn(`immigration-game: idle="${setting}" is unreadable; using the default.`);
    this.#delayMs = Math.min((seconds > 0 ? seconds : DEFAULT_SECONDS) * 1000, LONGEST_TIMER_MS);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#listenTo(window);
    // An iframe may have arrived, or gone to another page, by the time that the pointer reaches it.
    const onOver = (event: Event): unknown =>
      event.composedPath()[0] instanceof HTMLIFrameElement && this.#listenToFrames();
    addEventListener("pointerover", onOver, { capture: true, signal });
    document.addEventListener("load", ({ target }) => target instanceof HTMLIFrameElement && this.#listenToFrames(), {
      capture: true,
      signal,
    });
    this.#listenToFrames();
    this.#countDown();
  }

  get #isCovering(): boolean {
    return this.#host.dataset.covering === "idle";
  }

  #listenToFrames(): void {
    for (const frame of ownFrames()) this.#listenTo(frame);
  }

  /** Passively, so that the page's scrolling never waits for it. */
  #listenTo(target: Window): void {
    const options = { capture: true, passive: true, signal: this.#listening?.signal };
    for (const type of PRESENCE) target.addEventListener(type, this.#onInput, options);
  }

  readonly #onInput = (event: Event): void => {
    if (this.#tremors.isTremor(event)) return;
    if (this.#isCovering) {
      this.#uncover();
      this.#guard?.noteWaking(event);
    }
    this.#countDown();
  };

  #countDown(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (someoneIsWatching() ? this.#countDown() : this.#cover()), this.#delayMs);
  }

  #cover(): void {
    this.#guard?.end();
    this.#guard = new WakeGuard();
    cover(this.#host, "idle");
    this.#shield.raise(openLayers());
  }

  #uncover(): void {
    this.#shield.lower();
    if (this.#isCovering) cover(this.#host, null);
  }
}
