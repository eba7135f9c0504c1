import type { RoundEnd } from "#wasm/saver";
import type { Engine } from "./engine.ts";
import { Stage } from "./stage.ts";

/** The player of each element that is running. */
export const players = new WeakMap<HTMLElement, Player>();

/** The elements that run whenever they get frames, whatever the browser says of the viewer. */
export const unattended = new WeakSet<HTMLElement>();

export function playerOf(host: HTMLElement): Player {
  const player = players.get(host);
  if (player) return player;
  throw new DOMException("The board is not ready: await `ready` first.", "InvalidStateError");
}

/** Runs one engine: its frames, and the browser events that it follows. */
export class Player {
  readonly stage = new Stage();
  /** Called after each picture, so that a page can follow the board without a frame loop of its own. */
  readonly pictureListeners = new Set<() => void>();
  readonly #host: HTMLElement;
  readonly #engine: Engine;
  readonly #onTrap: (error: Error) => void;
  readonly #stopped = new AbortController();
  #hasTrapped = false;
  #isOnScreen = true;
  #frame = 0;
  #lastTime = 0;
  #isDrawQueued = false;

  constructor(host: HTMLElement, engine: Engine, onTrap: (error: Error) => void) {
    this.#host = host;
    this.#engine = engine;
    this.#onTrap = onTrap;
  }

  /** Starts following the element's size and visibility. */
  watch(): void {
    const { signal } = this.#stopped;
    const resize = (): void => {
      const { width, height, ratio } = this.stage.fitToScreen();
      this.change((engine) => engine.setScreen(width, height, ratio));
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
        this.#isOnScreen = entries[entries.length - 1].isIntersecting;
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
    if (!this.#hasTrapped) this.#engine.free();
  }

  /** Calls the engine. After a trap nothing in its instance can be trusted, so it ends there. */
  read<Result>(action: (engine: Engine) => Result): Result {
    try {
      return action(this.#engine);
    } catch (error) {
      if ((error as Error).name !== "Error" && !this.#hasTrapped) {
        this.#hasTrapped = true;
        this.#onTrap(error as Error);
      }
      throw error;
    }
  }

  /** Calls the engine, and draws once the caller has finished, without waiting for a frame. */
  change<Result>(action: (engine: Engine) => Result): Result {
    this.#queueDraw();
    return this.read(action);
  }

  /** Plays generations of the pure rules. */
  step(generations: number): void {
    this.change((engine) => {
      for (let played = 0; played < generations; played++) engine.step();
    });
  }

  /** Plays generations under the referee. Listeners see a round as it ended; then the next begins. */
  advance(generations: number): void {
    for (let played = 0; played < generations; played++) {
      this.#announce(this.change((engine) => engine.advance()));
      this.change((engine) => engine.skipFade?.());
    }
  }

  /** Follows the `paused` attribute. */
  followPause(): void {
    this.schedule();
    this.#queueDraw();
  }

  /** Asks for frames exactly while the board is running and can be seen. */
  schedule(): void {
    const isSeen = unattended.has(this.#host) || (this.#isOnScreen && !document.hidden);
    if (isSeen && !this.#host.hasAttribute("paused") && !this.#stopped.signal.aborted) {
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
    this.#announce(this.read((engine) => engine.tick(elapsed)));
    this.#draw();
  }

  #announce(detail: RoundEnd | undefined): void {
    if (detail) this.#host.dispatchEvent(new CustomEvent("roundend", { detail, bubbles: true }));
  }

  #queueDraw(): void {
    if (this.#isDrawQueued) return;
    this.#isDrawQueued = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    this.#isDrawQueued = false;
    if (this.#stopped.signal.aborted) return;
    // A paused board must not be left half faded.
    this.stage.setOpacity(this.#frame ? this.read((engine) => engine.opacity?.() ?? 1) : 1);
    if (!this.read((engine) => engine.draw(this.stage))) return;
    for (const listener of this.pictureListeners) listener();
  }
}
