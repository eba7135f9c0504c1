/** Fired on the document, after `fullscreenchange`'s pattern, when the lock may need to change. */
export const WAKE_CHANGE = "immigration-game-wake";

/** Keeps the screen on while `host` is in fullscreen and its `keep-awake` setting allows. */
export function holdScreenAwake(host: HTMLElement & { keepAwake?: string }, signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const update = (): void => {
    const fullscreen = host.closest(":fullscreen,[data-covering=fullscreen]");
    // The browser drops the lock of a hidden page, so it is asked for again on return.
    if (!signal.aborted && fullscreen && !document.hidden && host.keepAwake !== "off") {
      // A refusal, as on low battery, is no reason to stop.
      lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  };
  for (const type of ["fullscreenchange", "visibilitychange", WAKE_CHANGE]) {
    document.addEventListener(type, update, { signal });
  }
  signal.addEventListener("abort", update);
  update();
}
