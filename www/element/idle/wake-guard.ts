import { openLayers } from "./layers.ts";
import { Shield } from "./shield.ts";

const KEYS = ["keydown", "keypress", "keyup"];
const PRESSES = [
  "pointerdown",
  "pointerup",
  "mousedown",
  "mouseup",
  "touchstart",
  "touchmove",
  "touchend",
  "click",
  "dblclick",
  "auxclick",
  "contextmenu",
];
/** A press this soon after a mouse or a finger woke the page is still meant for the cover, as in a double click. */
const GRACE_MS = 700;
/** A tap's click comes this soon after the finger lifts. */
const SEQUEL_MS = 60;

/** Whether a key belongs to an input method. The first and the last of a composition have only the code to say so. */
function isComposing(event: Event): boolean {
  const { isComposing, keyCode } = event as KeyboardEvent;
  return isComposing || (event.type === "keydown" && keyCode === 229);
}

/**
 * Keeps from the page all of the gesture that wakes it. Make one when the cover is shown.
 * Until the waking it keeps every key and press. After that it keeps the rest of that key or press, and any
 * press within the grace, and then it ends. It never keeps a key that composes text.
 */
export class WakeGuard {
  readonly #listening = new AbortController();
  readonly #shield = new Shield("default");
  /** The event that woke the page. */
  #waking?: Event;
  #isHeld = false;
  #timer = 0;

  constructor() {
    const options = { capture: true, passive: false, signal: this.#listening.signal };
    for (const type of [...KEYS, ...PRESSES, "pointercancel", "wheel"]) addEventListener(type, this.#onEvent, options);
  }

  /** Call it from a listener that was added before this guard was made. */
  noteWaking(event: Event): void {
    this.#waking = event;
    if (event.type === "input") this.end();
    else if (event.type !== "keydown") this.#shield.raise([document.documentElement, ...openLayers()]);
    this.#endIn(GRACE_MS);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#shield.lower();
  }

  readonly #onEvent = (event: Event): void => {
    // The page's own script may click something meanwhile.
    if (event.type === "click" && !event.isTrusted) return;
    if (isComposing(event) || this.#isNewGesture(event)) {
      this.end();
      return;
    }
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
    if (/^(pointer|key)down$/.test(event.type)) this.#isHeld = true;
    if (!/^(pointerup|pointercancel|keyup)$/.test(event.type) || !this.#waking) return;
    this.#isHeld = false;
    const graceLeft = this.#waking.type === "keydown" ? 0 : this.#waking.timeStamp + GRACE_MS - event.timeStamp;
    this.#endIn(Math.max(graceLeft, SEQUEL_MS));
  };

  /** Typing is meant for the page at once. So is a press after a key, or after the grace. */
  #isNewGesture(event: Event): boolean {
    const waking = this.#waking;
    if (!waking || event === waking) return false;
    if (event.type === "keydown") return !(event as KeyboardEvent).repeat;
    const isLate = waking.type === "keydown" || event.timeStamp > waking.timeStamp + GRACE_MS;
    return isLate && (event.type === "pointerdown" || event.type === "wheel");
  }

  /** A press that is still held is kept until its release. */
  #endIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.#isHeld ? this.#shield.lower() : this.end()), ms);
  }
}
