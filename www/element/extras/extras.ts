import { WINDOW_FILL_CHANGE } from "../../shared/fullscreen.ts";
import type { Host } from "../engine.ts";
import { hasFlag } from "../flags.ts";
import { Backdrop } from "./backdrop.ts";
import { Buttons } from "./buttons.ts";
import { FullscreenPointer } from "./fullscreen-pointer.ts";
import { WakeLock } from "./wake-lock.ts";

/** The parts of a running element that its attributes, or fullscreen, switch on. */
export class Extras {
  readonly #host: Host;
  readonly #stopped: AbortSignal;
  readonly #wakeLock: WakeLock;
  readonly #backdrop: Backdrop;
  readonly #pointer: FullscreenPointer;
  /** Made when first asked for, because they listen for the page's Esc. */
  #buttons?: Buttons;

  constructor(host: Host, stopped: AbortSignal) {
    this.#host = host;
    this.#stopped = stopped;
    this.#wakeLock = new WakeLock(host, stopped);
    this.#backdrop = new Backdrop(host);
    this.#pointer = new FullscreenPointer(host, stopped);
    for (const type of ["fullscreenchange", WINDOW_FILL_CHANGE]) {
      document.addEventListener(type, () => this.update(), { signal: stopped });
    }
    // It may have been moved to another document since.
    host.addEventListener("fullscreenchange", () => this.update(), { signal: stopped });
    this.update();
  }

  update(): void {
    if (hasFlag(this.#host, "controls")) this.#buttons ??= new Buttons(this.#host, this.#stopped);
    this.#buttons?.update();
    this.#wakeLock.update();
    this.#backdrop.update();
    this.#pointer.update();
  }
}
