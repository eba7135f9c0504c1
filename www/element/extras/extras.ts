import { lineage, part } from "../../shared/dom.ts";
import { FULLSCREEN, WINDOW_FILL_CHANGE } from "../../shared/fullscreen.ts";
import { hidePointerAtRest } from "../../shared/resting-pointer.ts";
import type { Host } from "../engine.ts";
import { hasFlag } from "../flags.ts";
import { Buttons } from "./buttons.ts";
import { WakeLock } from "./wake-lock.ts";

/** What `controls` and fullscreen add to a running element. */
export class Extras {
  readonly #host: Host;
  readonly #stopped: AbortSignal;
  readonly #wakeLock: WakeLock;
  /** Behind a fullscreen element there is only black, so a see-through board takes its page's colour along. */
  readonly #backdrop = part("backdrop");
  /** Made when first asked for, because they listen for the page's Esc. */
  #buttons?: Buttons;
  #hidingPointer?: AbortController;

  constructor(host: Host, stopped: AbortSignal) {
    this.#host = host;
    this.#stopped = stopped;
    this.#wakeLock = new WakeLock(host, stopped);
    for (const type of ["fullscreenchange", WINDOW_FILL_CHANGE]) {
      document.addEventListener(type, () => this.update(), { signal: stopped });
    }
    // It may have been moved to another document since.
    host.addEventListener("fullscreenchange", () => this.update(), { signal: stopped });
    stopped.addEventListener("abort", () => this.#hidingPointer?.abort());
    this.update();
  }

  update(): void {
    if (hasFlag(this.#host, "controls")) this.#buttons ??= new Buttons(this.#host, this.#stopped);
    this.#buttons?.update();
    this.#wakeLock.update();
    if (this.#host.matches(FULLSCREEN)) {
      this.#addBackdropAndHidePointer();
    } else {
      this.#backdrop.remove();
      this.#hidingPointer?.abort();
      this.#hidingPointer = undefined;
    }
  }

  #addBackdropAndHidePointer(): void {
    this.#backdrop.style.background = colorBehind(this.#host);
    this.#host.shadowRoot.querySelector(".frame")?.before(this.#backdrop);
    if (this.#hidingPointer) return;
    this.#hidingPointer = new AbortController();
    hidePointerAtRest(this.#host, this.#hidingPointer.signal);
  }
}

function colorBehind(element: Element): string {
  const colors = lineage(element).map((one) => getComputedStyle(one).backgroundColor);
  const isSeeThrough = (color: string): boolean => /^rgba|\//.test(color);
  return colors.find((color) => !isSeeThrough(color)) ?? "Canvas";
}
