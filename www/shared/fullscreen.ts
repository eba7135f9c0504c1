import { cover } from "./cover.ts";
import { onKeyDown } from "./keys.ts";

/** Fired on the document when a window is filled or given back, as `fullscreenchange` is not. */
export const WINDOW_FILL_CHANGE = "immigration-game-fill";

/** Fired on an element just before it asks for fullscreen, while the gesture that asks is still unused. */
export const FULLSCREEN_REQUEST = "immigration-game-fullscreen-request";

/** Selects an element in either kind of fullscreen. */
export const FULLSCREEN = ":fullscreen, [data-covering=fullscreen]";

/** Real fullscreen where the browser allows it, and a filled window where it does not. */
export class Fullscreen {
  readonly #target: HTMLElement;
  readonly #onChange: () => void;

  constructor(target: HTMLElement, onChange: () => void, signal?: AbortSignal) {
    this.#target = target;
    this.#onChange = onChange;
    target.addEventListener("fullscreenchange", onChange, { signal });
    // Browsers keep a real Esc in real fullscreen to themselves; this serves the filled window.
    const leaveOnEscape = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && this.active && !target.querySelector("dialog[open]")) this.toggle();
    };
    onKeyDown(document, leaveOnEscape, { signal });
    signal?.addEventListener("abort", () => this.#fill(false));
  }

  get active(): boolean {
    return this.#filling || this.#target.matches(":fullscreen");
  }

  get #filling(): boolean {
    return this.#target.dataset.covering === "fullscreen";
  }

  async toggle(): Promise<void> {
    if (this.#filling) return this.#fill(false);
    if (this.active) return this.#target.ownerDocument.exitFullscreen();
    this.#target.dispatchEvent(new Event(FULLSCREEN_REQUEST, { composed: true }));
    try {
      await this.#target.requestFullscreen();
    } catch {
      this.#fill(true);
    }
  }

  #fill(filling: boolean): void {
    if (filling === this.#filling) return;
    cover(this.#target, filling ? "fullscreen" : null);
    document.dispatchEvent(new Event(WINDOW_FILL_CHANGE));
    this.#onChange();
  }
}
