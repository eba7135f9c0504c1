import type { Playback, Renderer, ShaderState, Surface } from "#wasm/saver";
import { isTrap } from "../shared/wasm.ts";
import { Alarm } from "./alarm.ts";
import { CanvasSurface } from "./surface.ts";

/** A picture that is due this soon is drawn at the display's next frame, if a shader draws it. */
const FRAME_MS = 17;

/** What a frame loop needs of the saver or the lab. */
export interface Engine {
  /** In device pixels, with their ratio to CSS pixels. There is no board until the first call. */
  setScreen(width: number, height: number, ratio: number): void;
  /** Says what should draw the next picture, on a surface of so many device pixels. */
  chooseRenderer(shader: ShaderState, pixels: number, isMoving: boolean, nowMs: number): Renderer;
  setPlayback(playback: Playback): void;
  /** Gives the picture to a surface if a new one is due and safe to show at this time, and says whether it did. */
  draw(surface: Surface, nowMs: number): boolean;
  /** Makes a picture due at once, though nothing has changed. */
  requestPicture(): void;
  /** Whether the flash guard is blending generations. It then has pictures to draw, even while paused. */
  isGuarded(): boolean;
  /** It is infinite while nothing changes. */
  msToNextPicture(): number;
  msToNextGeneration(): number;
}

/** The way to an engine. A plain `Error` from one is a refusal, which leaves its board as it was. */
export interface EngineHandle<E> {
  read<Result>(action: (engine: E) => Result): Result;
  /** The same, and the picture follows. */
  change<Result>(action: (engine: E) => Result): Result;
}

/** One turn of the loop. */
export interface Update {
  hasDrawn: boolean;
  /** Whether nothing but the passing of time has changed the engine since the last. */
  isOnlyTime: boolean;
}

export interface FrameLoopOptions {
  /** Whether it runs whenever it gets frames, even if the browser calls it hidden. */
  isUnattended: boolean;
  /** Plays the generations that fall due in some milliseconds. */
  tick(elapsedMs: number): void;
  onUpdate(update: Update): void;
  /** The engine must not be called again after this. */
  onTrap(error: Error): void;
}

/** Plays an engine in time, and draws its pictures, for as long as they can be seen. */
export class FrameLoop<E extends Engine> implements EngineHandle<E> {
  readonly #surface = new CanvasSurface(() => this.#redraw());
  readonly element = this.#surface.element;
  readonly #engine: E;
  readonly #options: FrameLoopOptions;
  readonly #stopped = new AbortController();
  readonly #alarm = new Alarm((time) => this.#tick(time));
  #hasTrapped = false;
  #isPaused = true;
  #isOnScreen = true;
  /** When the engine's time was last brought up to date. It has none while the board stands still. */
  #lastTime?: number;
  /** Looking for a GPU is slow, so it waits until the first picture is out and time has passed. */
  #hasTicked = false;
  #isDrawQueued = false;
  /** Whether the draw that is queued has any cause but a tick. */
  #wasChanged = false;

  constructor(engine: E, options: FrameLoopOptions) {
    this.#engine = engine;
    this.#options = options;
  }

  /** Starts following the size and visibility of its element, which must be in a page. It starts paused. */
  start(): void {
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
        this.#schedule();
      }),
    ];
    for (const observer of observers) {
      observer.observe(this.element);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    document.addEventListener("visibilitychange", () => this.#schedule(), { signal });
  }

  stop(): void {
    this.#stopped.abort();
    this.#alarm.clear();
    this.#surface.use("painter");
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#schedule();
  }

  read<Result>(action: (engine: E) => Result): Result {
    try {
      return action(this.#engine);
    } catch (error) {
      if (isTrap(error) && !this.#hasTrapped) {
        this.#hasTrapped = true;
        this.#options.onTrap(error as Error);
      }
      throw error;
    }
  }

  /** It draws once the caller has finished, without waiting for a frame. */
  change<Result>(action: (engine: E) => Result): Result {
    this.#wasChanged = true;
    this.#queueDraw();
    return this.read(action);
  }

  /** Runs exactly while the board is not paused and can be seen. */
  #schedule(): void {
    const isSeen = this.#options.isUnattended || (this.#isOnScreen && !document.hidden);
    this.#lastTime = isSeen && !this.#isPaused ? (this.#lastTime ?? performance.now()) : undefined;
    this.#wasChanged = true;
    this.#queueDraw();
  }

  #redraw(): void {
    if (!this.#stopped.signal.aborted) this.change((engine) => engine.requestPicture());
  }

  #measure(): void {
    const { width, height, ratio } = this.#surface.measure();
    this.change((engine) => engine.setScreen(width, height, ratio));
  }

  #tick(time: number): void {
    this.#queueDraw();
    if (this.#lastTime === undefined) return;
    // A frame's time is its start, which may be before the last timer's.
    const elapsed = Math.max(time - this.#lastTime, 0);
    this.#lastTime += elapsed;
    this.#hasTicked = true;
    this.#options.tick(elapsed);
  }

  #queueDraw(): void {
    if (this.#isDrawQueued) return;
    this.#isDrawQueued = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    this.#isDrawQueued = false;
    if (this.#stopped.signal.aborted) return;
    const [surface, isRunning] = [this.#surface, this.#lastTime !== undefined];
    const hasDrawn = this.read((engine) => {
      const isMoving = isRunning && this.#hasTicked;
      surface.use(engine.chooseRenderer(surface.takeShaderState(), surface.pixels, isMoving, performance.now()));
      const playback = surface.hasShader ? "shaded" : "painted";
      engine.setPlayback(isRunning ? playback : "paused");
      return engine.draw(surface, performance.now());
    });
    this.#sleep();
    const isOnlyTime = !this.#wasChanged;
    this.#wasChanged = false;
    this.#options.onUpdate({ hasDrawn, isOnlyTime });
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
    if (document.hidden || (this.#surface.hasShader && picture <= FRAME_MS)) this.#alarm.setForNextFrame();
    else this.#alarm.setIn(this.#lastTime + Math.min(picture, generation) - performance.now());
  }
}
