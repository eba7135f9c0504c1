import type { Engine } from "#wasm/engine";
import type { Stage } from "./stage.ts";

const REASONS = ["dominance", "limit", "quiet", "extinct"];

/** The one-file saver sets this: some screensaver hosts call a visible page hidden. */
export const policy = { alwaysRun: false };

/** Runs one engine: its frames, and the browser events that it follows. */
export class Player {
  /** Called after each picture, so that a page can follow the board without a frame loop of its own. */
  readonly followers = new Set<() => void>();
  readonly stage: Stage;
  readonly #host: HTMLElement;
  readonly #engine: Engine;
  readonly #onFailure: (error: unknown) => void;
  readonly #stopped = new AbortController();
  #onScreen = true;
  #frame = 0;
  #lastTime = 0;
  #drawQueued = false;

  constructor(host: HTMLElement, stage: Stage, engine: Engine, onFailure: (error: unknown) => void) {
    this.#host = host;
    this.stage = stage;
    this.#engine = engine;
    this.#onFailure = onFailure;
  }

  /** Starts following the element's size and visibility. */
  watch(): void {
    const { signal } = this.#stopped;
    const resize = (): void => {
      this.change((engine) => engine.resize(...this.stage.measure()));
    };
    const followRatio = (): void => {
      const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
      query.addEventListener("change", followRatio, { signal, once: true });
      resize();
    };
    followRatio();
    const observers = [
      new ResizeObserver(resize),
      new IntersectionObserver((entries) => {
        this.#onScreen = entries[entries.length - 1].isIntersecting;
        this.schedule();
      }),
    ];
    for (const observer of observers) {
      observer.observe(this.stage.frame);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    this.stage.frame.addEventListener("contextrestored", resize, { signal, capture: true });
    document.addEventListener("visibilitychange", () => this.schedule(), { signal });
  }

  stop(): void {
    this.#stopped.abort();
    this.schedule();
  }

  /** Calls the engine. After a trap nothing in that instance can be trusted, so it ends there. */
  read<Result>(action: (engine: Engine) => Result): Result {
    try {
      return action(this.#engine);
    } catch (error) {
      // A plain `Error` is the engine refusing something, with its state intact.
      if ((error as Error).name !== "Error") this.#onFailure(error);
      throw error;
    }
  }

  /** Calls the engine, and draws once the caller has finished, without waiting for a frame. */
  change<Result>(action: (engine: Engine) => Result): Result {
    if (!this.#drawQueued) {
      this.#drawQueued = true;
      queueMicrotask(() => this.#draw());
    }
    return this.read(action);
  }

  /** Fires `roundend` for a verdict as the engine packs it, if there is one. */
  announce(verdict: number): void {
    if (!verdict) return;
    const detail = {
      reason: REASONS[(verdict >> 4) - 1],
      winner: verdict & 15 || null,
      generation: this.#engine.generation(),
    };
    this.#host.dispatchEvent(new CustomEvent("roundend", { detail, bubbles: true }));
  }

  /** Asks for frames exactly while the board is running and can be seen. */
  schedule(): void {
    const seen = policy.alwaysRun || (this.#onScreen && !document.hidden);
    if (seen && !this.#host.hasAttribute("paused") && !this.#stopped.signal.aborted) {
      this.#frame ||= requestAnimationFrame((time) => this.#tick(time));
    } else {
      cancelAnimationFrame(this.#frame);
      this.#frame = this.#lastTime = 0;
    }
  }

  #tick(time: number): void {
    const elapsed = time - (this.#lastTime || time);
    this.#frame = 0;
    this.#lastTime = time;
    this.schedule();
    this.announce(this.read((engine) => engine.tick(elapsed)));
    this.#draw();
  }

  #draw(): void {
    this.#drawQueued = false;
    if (this.#stopped.signal.aborted) return;
    // A paused board must not be left half faded.
    this.stage.setOpacity(this.#frame ? this.#engine.opacity() : 1);
    if (this.read((engine) => engine.draw())) {
      this.stage.setBackground(this.#engine.ink(0));
      for (const follow of this.followers) follow();
    }
  }
}
