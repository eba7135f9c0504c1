// Fetched by an element that has `controls` or `idle`, or that goes fullscreen.
import { Buttons } from "./buttons.ts";
import styles from "./extras.css";
import { IdleCover } from "./idle.ts";
import { WakeLock } from "./wake-lock.ts";

/** The parts of an element that its attributes switch on. */
export class Extras {
  readonly #host: HTMLElement;
  readonly #buttons: Buttons;
  readonly #idle: IdleCover;
  readonly #wakeLock: WakeLock;

  constructor(host: HTMLElement & { paused: boolean }, root: ShadowRoot, signal: AbortSignal) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [root.adoptedStyleSheets[0], sheet];
    this.#host = host;
    this.#buttons = new Buttons(host, root, signal);
    this.#idle = new IdleCover(host, signal);
    this.#wakeLock = new WakeLock(host, signal);
  }

  update(): void {
    this.#buttons.update();
    this.#wakeLock.update();
    this.#idle.setDelay(this.#host.getAttribute("idle"));
  }
}
