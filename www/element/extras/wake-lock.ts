/** Keeps the screen on while `host` is in fullscreen and its `keep-awake` setting allows. */
export class WakeLock {
  readonly #host: HTMLElement & { keepAwake: string };
  readonly #signal: AbortSignal;
  #lock?: Promise<WakeLockSentinel | undefined>;

  constructor(host: HTMLElement & { keepAwake: string }, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    // The browser drops the lock of a hidden page, so it is asked for again on return.
    document.addEventListener("visibilitychange", () => this.update(), { signal });
    signal.addEventListener("abort", () => this.update());
  }

  update(): void {
    const fullscreen = this.#host.closest(":fullscreen, [data-covering=fullscreen]");
    if (fullscreen && !this.#signal.aborted && !document.hidden && this.#host.keepAwake !== "off") {
      // A refusal, as on low battery, is no reason to stop.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#lock?.then((sentinel) => sentinel?.release());
      this.#lock = undefined;
    }
  }
}
