import type { SaverEngine } from "#wasm/saver";

const MINUTE_MS = 60_000;
/** Timers stand still while a machine sleeps, so it looks at the time at least this often. */
const LONGEST_WAIT_MS = 5000;

/** The hour and the minute, with the viewer's own digits and number of hours. */
export function timeOfDay(engine: SaverEngine): string {
  const [now, { hour12 = false }] = [new Date(), new Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions()];
  const time = engine.timeOfDay(now.getHours(), now.getMinutes(), hour12);
  return time.replace(/\d/g, (digit) => Number(digit).toLocaleString());
}

/** Calls `onTurn` whenever `time` gives another minute, until it is stopped. */
export function eachMinute(time: () => string, onTurn: () => void, stopped: AbortSignal): void {
  let [shown, timer] = [time(), 0];
  const look = (): void => {
    timer = window.setTimeout(look, Math.min(MINUTE_MS - (Date.now() % MINUTE_MS), LONGEST_WAIT_MS));
    const now = time();
    if (now === shown) return;
    shown = now;
    onTurn();
  };
  look();
  stopped.addEventListener("abort", () => clearTimeout(timer));
}
