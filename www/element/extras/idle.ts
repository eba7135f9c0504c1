import { cover } from "../../shared/cover.ts";

const DEFAULT_SECONDS = 300;
/** Longer timers overflow and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Input that shows that someone is there. */
const PRESENCE = ["pointermove", "pointerdown", "keydown", "wheel", "touchstart"];
/** The rest of a click, tap or key press, which follows the event that woke the page. */
const SEQUELS = [
  "mousedown",
  "pointerup",
  "mouseup",
  "touchmove",
  "touchend",
  "click",
  "auxclick",
  "contextmenu",
  "keypress",
  "keyup",
];
/** A tap's click comes this soon after the finger lifts. */
const SEQUEL_MS = 60;

/** Covers the page with the element after a time without input. */
export class IdleCover {
  readonly #host: HTMLElement;
  readonly #signal: AbortSignal;
  #setting: string | null = null;
  #listening?: AbortController;
  #delayMs = 0;
  #timer = 0;
  /** Until this time, events belong to the press that woke the page. */
  #swallowUntil = 0;

  constructor(host: HTMLElement, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.setDelay(null));
  }

  /** Takes the `idle` attribute: seconds, or null to stand down. */
  setDelay(setting: string | null): void {
    if (setting === this.#setting) return;
    this.#setting = setting;
    this.#listening?.abort();
    clearTimeout(this.#timer);
    if (this.#covering) cover(this.#host, null);
    if (setting === null || this.#signal.aborted) return;

    const seconds = Number(setting);
    if (setting && !(seconds > 0))
      console.warn(`immigration-game: idle="${setting}" is unreadable; using the default.`);
    this.#delayMs = Math.min((seconds > 0 ? seconds : DEFAULT_SECONDS) * 1000, LONGEST_TIMER_MS);
    this.#listening = new AbortController();
    this.#listen(true);
    this.#countDown();
  }

  get #covering(): boolean {
    return this.#host.dataset.covering === "idle";
  }

  #listen(passive: boolean): void {
    const options = { capture: true, signal: this.#listening?.signal };
    for (const type of [...PRESENCE, ...SEQUELS]) {
      // Passive while the page is in use, so that its scrolling never waits for this listener.
      const scrolls = type === "wheel" || type.startsWith("touch");
      removeEventListener(type, this.#onInput, options);
      addEventListener(type, this.#onInput, { ...options, passive: passive && scrolls });
    }
  }

  readonly #onInput = (event: Event): void => {
    const begins = event.type === "pointerdown" || (event.type === "keydown" && !(event as KeyboardEvent).repeat);
    const wakes = this.#covering && PRESENCE.includes(event.type);
    if (wakes) {
      cover(this.#host, null);
      this.#swallowUntil = begins ? Number.POSITIVE_INFINITY : 0;
    } else if (begins) {
      // A new press, even if the release of the last one was never seen.
      this.#swallowUntil = 0;
    }
    if (wakes || event.timeStamp < this.#swallowUntil) {
      if (event.cancelable) event.preventDefault();
      event.stopImmediatePropagation();
      if (/^(pointer|key)up$/.test(event.type)) this.#swallowUntil = event.timeStamp + SEQUEL_MS;
    }
    if (wakes) setTimeout(() => this.#listening?.signal.aborted || this.#listen(true));
    if (!this.#covering) this.#countDown();
  };

  #countDown(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      if (someoneIsWatching()) return this.#countDown();
      cover(this.#host, "idle");
      this.#listen(false);
    }, this.#delayMs);
  }
}

/** A viewer of a video gives no input, and input to an iframe never reaches this page. */
function someoneIsWatching(): boolean {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLIFrameElement || isPlayingVideo(document);
}

function isPlayingVideo(root: Document | ShadowRoot): boolean {
  return [...root.querySelectorAll("*")].some((element) =>
    element instanceof HTMLVideoElement
      ? !element.paused && !element.ended
      : element.shadowRoot !== null && isPlayingVideo(element.shadowRoot),
  );
}
