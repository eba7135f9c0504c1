import { FULLSCREEN, FULLSCREEN_REQUEST } from "../../shared/fullscreen.ts";
import type { Host } from "../engine.ts";

/** Keeps the screen on while `host` is in fullscreen and its `keep-awake` setting allows. */
export class WakeLock {
  readonly #host: Host;
  readonly #signal: AbortSignal;
  #lock?: Promise<WakeLockSentinel | undefined>;

  constructor(host: Host, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    // The browser drops the lock of a hidden page, so it is asked for again on return.
    document.addEventListener("visibilitychange", () => this.update(), { signal });
    // Safari grants the first lock only during a gesture, and going fullscreen uses the gesture up.
    const askEarly = (event: Event): void => {
      if ((event.composedPath()[0] as Node).contains(host)) this.#hold(true);
    };
    for (const target of [document, host])
      target.addEventListener(FULLSCREEN_REQUEST, askEarly, { capture: true, signal });
    signal.addEventListener("abort", () => this.update());
  }

  update(): void {
    this.#hold(this.#host.closest(FULLSCREEN) !== null);
  }

  #hold(isFullscreen: boolean): void {
    if (isFullscreen && !this.#signal.aborted && !document.hidden && this.#host.keepAwake !== "off") {
      // A refusal, as on low battery, is no reason to stop.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#lock?.then((sentinel) => sentinel?.release());
      this.#lock = undefined;
    }
  }
}
