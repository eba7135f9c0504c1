import type { RoundEnd } from "#wasm/saver";
import { lessMotionQuery } from "../shared/less-motion.ts";
import { Alarm } from "./alarm.ts";
import { type Contest, type Engine, hasContest } from "./engine.ts";
import { isTrap } from "./errors.ts";
import { hasFlag } from "./flags.ts";
import { Stage } from "./stage.ts";

/** A picture that is due this soon is drawn at the display's next frame, if a shader draws it. */
const FRAME_MS = 17;

/** The runner of each element that is running. */
export const runners = new WeakMap<HTMLElement, Runner>();

/** The elements that run whenever they get frames, whatever the browser says of the viewer. */
export const unattended = new WeakSet<HTMLElement>();

export function runnerOf(host: HTMLElement): Runner {
  const runner = runners.get(host);
  if (runner) return runner;
  throw new DOMException("The board is not ready: await `ready` first.", "InvalidStateError");
}

/** The way to an element's engine. */
export interface EngineHandle<Own> {
  read<Result>(action: (engine: Own) => Result): Result;
  /** The same, and the picture follows. */
  change<Result>(action: (engine: Own) => Result): Result;
}

/** Runs one engine: its frames, and the browser events that it follows. */
export class Runner {
  readonly stage = new Stage(() => this.#redraw());
  /** Called after each new picture or generation, so that a page can follow the board without a frame loop of its own. */
  readonly boardListeners = new Set<() => void>();
  /** Called whenever the engine may have changed. It is told if that was only by the passing of time. */
  readonly updateListeners = new Set<(isOnlyTime: boolean) => void>();
  readonly #host: HTMLElement;
  readonly #engine: Engine;
  readonly #onTrap: (error: Error) => void;
  readonly #stopped = new AbortController();
  readonly #alarm = new Alarm((time) => this.#tick(time));
  readonly #lessMotion = lessMotionQuery();
  #hasTrapped = false;
  #isOnScreen = true;
  /** When the engine's time was last brought up to date. It has none while the board stands still. */
  #lastTime?: number;
  /** The last that the listeners heard of. */
  #generation = 0;
  /** Looking for a GPU is slow, so it waits until the first picture is out and time has passed. */
  #hasTicked = false;
  #isDrawQueued = false;
  /** Whether the draw that is queued has any cause but a tick. */
  #wasChanged = false;

  constructor(host: HTMLElement, engine: Engine, onTrap: (error: Error) => void) {
    this.#host = host;
    this.#engine = engine;
    this.#onTrap = onTrap;
  }

  /** The same engine, if it plays rounds. */
  get contest(): EngineHandle<Contest> | undefined {
    const engine = this.#engine;
    if (!hasContest(engine)) return undefined;
    return { read: (action) => this.read(() => action(engine)), change: (action) => this.change(() => action(engine)) };
  }

  /** Starts following the element's size and visibility. */
  watch(): void {
    const { signal } = this.#stopped;
    const resize = (): void => this.#measure();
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
    document.addEventListener("visibilitychange", () => this.schedule(), { signal });
  }

  stop(): void {
    this.#stopped.abort();
    this.#alarm.clear();
    this.stage.close();
  }

  /** Calls the engine. After a trap nothing in its instance can be trusted, so it ends there. */
  read<Result>(action: (engine: Engine) => Result): Result {
    try {
      return action(this.#engine);
    } catch (error) {
      if (isTrap(error) && !this.#hasTrapped) {
        this.#hasTrapped = true;
        this.#onTrap(error as Error);
      }
      throw error;
    }
  }

  /** Calls the engine, and draws once the caller has finished, without waiting for a frame. */
  change<Result>(action: (engine: Engine) => Result): Result {
    this.#wasChanged = true;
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

  /** Runs exactly while the board is not paused and can be seen. */
  schedule(): void {
    const isSeen = unattended.has(this.#host) || (this.#isOnScreen && !document.hidden);
    const isRunning = isSeen && !hasFlag(this.#host, "paused");
    this.#lastTime = isRunning ? (this.#lastTime ?? performance.now()) : undefined;
    this.#wasChanged = true;
    this.#queueDraw();
  }

  #redraw(): void {
    if (!this.#stopped.signal.aborted) this.change((engine) => engine.requestPicture());
  }

  #measure(): void {
    const { width, height, ratio } = this.stage.measure();
    this.change((engine) => engine.setScreen(width, height, ratio));
  }

  #tick(time: number): void {
    this.#queueDraw();
    if (this.#lastTime === undefined) return;
    // A frame's time is its start, which may be before the last timer's.
    const elapsed = Math.max(time - this.#lastTime, 0);
    this.#lastTime += elapsed;
    this.#hasTicked = true;
    this.#announce(this.read((engine) => engine.tick(elapsed)));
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
    const isRunning = this.#lastTime !== undefined;
    const hasDrawn = this.read((engine) => {
      if (engine.isLagging()) this.stage.noteLagging();
      this.stage.chooseRenderer(`${engine.setting("renderer")}`, isRunning && this.#hasTicked);
      const playback = this.stage.hasShader ? "shaded" : "painted";
      engine.setPlayback(isRunning ? playback : "paused", this.#lessMotion.matches);
      return engine.draw(this.stage, performance.now());
    });
    this.#sleep();
    const generation = this.read((engine) => engine.generation());
    const isNew = hasDrawn || generation !== this.#generation;
    this.#generation = generation;
    if (isNew) for (const listener of this.boardListeners) listener();
    const isOnlyTime = !this.#wasChanged;
    this.#wasChanged = false;
    for (const listener of this.updateListeners) listener(isOnlyTime);
  }

  /** Sleeps until there is a generation to play or a picture to draw. */
  #sleep(): void {
    if (this.#lastTime === undefined) {
      // A blend of generations must still give way to the exact cells.
      if (this.read((engine) => engine.isGuarded())) this.#alarm.setForNextFrame();
      else this.#alarm.clear();
      return;
    }
    const [picture, generation] = this.read((engine) => [engine.msToNextPicture(), engine.msToNextGeneration()]);
    // A screensaver host that calls its page hidden slows the timers, though it may still give frames.
    if (document.hidden || (this.stage.hasShader && picture <= FRAME_MS)) this.#alarm.setForNextFrame();
    else this.#alarm.setIn(this.#lastTime + Math.min(picture, generation) - performance.now());
  }
}
