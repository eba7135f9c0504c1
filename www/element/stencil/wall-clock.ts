import type { SaverEngine } from "#wasm/saver";
import type { RunnerHandle } from "../engine.ts";
import { type Drawing, forEngine } from "./drawing.ts";
import { Lettering } from "./lettering.ts";

const MINUTE_MS = 60_000;
/** Timers stand still while a machine sleeps, so it looks at the time at least this often. */
const LONGEST_WAIT_MS = 5000;

/** Keeps an element's engine told of the time of day, for as long as it may show that. */
export class WallClock {
  readonly #runner: RunnerHandle<SaverEngine>;
  readonly #isNeeded: () => boolean;
  readonly #lettering: Lettering;
  /** Counted from 1970. */
  #minute = thisMinute();
  #timer = 0;

  constructor(runner: RunnerHandle<SaverEngine>, isNeeded: () => boolean, stopped: AbortSignal) {
    this.#runner = runner;
    this.#isNeeded = isNeeded;
    const give = (time: Drawing): void => runner.change((engine) => engine.setTime(...forEngine(time)));
    this.#lettering = new Lettering(runner.host, give, stopped);
    stopped.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#look();
  }

  attributeChanged(name: string): void {
    if (["scene", "opening", "hours"].includes(name)) this.#look();
  }

  #look(): void {
    clearTimeout(this.#timer);
    if (!this.#isNeeded()) return;
    this.#timer = window.setTimeout(
      () => this.#look(),
      Math.min(MINUTE_MS - (Date.now() % MINUTE_MS), LONGEST_WAIT_MS),
    );
    if (thisMinute() !== this.#minute) this.#runner.change((engine) => engine.callTime());
    this.#minute = thisMinute();
    this.#lettering.write(this.#runner.read(timeOfDay));
  }
}

function thisMinute(): number {
  return Math.floor(Date.now() / MINUTE_MS);
}

/** The hour and the minute, with the viewer's own digits and number of hours. */
function timeOfDay(engine: SaverEngine): string {
  const [now, { hour12 = false }] = [new Date(), new Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions()];
  const time = engine.timeOfDay(now.getHours(), now.getMinutes(), hour12);
  return time.replace(/\d/g, (digit) => Number(digit).toLocaleString());
}
