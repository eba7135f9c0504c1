import type { PatternData } from "#wasm/saver";
import type { FrameLoop, Update } from "../frame-loop/frame-loop.ts";
import { loadGpu } from "../frame-loop/surface.ts";
import { lessMotionQuery } from "../shared/less-motion.ts";
import elementStyles from "./element.css";
import type { Host, RunnerHandle, ScriptedEngine } from "./engine.ts";
import { Extras } from "./extras/extras.ts";
import { writeFile } from "./files.ts";
import { hasFlag } from "./flags.ts";
import type { LeaseEngine } from "./instances.ts";
import { LazyPart } from "./lazy-part.ts";
import { LifeCycle } from "./life-cycle.ts";
import { Loader } from "./loader.ts";
import { isSetting } from "./settings.ts";
import { adoptStyles } from "./styles.ts";

type Cells = Pick<PatternData, "columns" | "rows" | "cells">;

const NO_CELLS: Cells = { columns: 1, rows: 1, cells: new Uint8Array(1) };

export interface RunnerOptions<E> {
  leaseEngine: LeaseEngine<E>;
  /** For screensaver hosts, which may call their page hidden, or ask for less motion. It runs all the same. */
  isUnattended?: boolean;
}

/** Does the work of one tag, over any engine. The saver and the lab each add how time passes on their board. */
export abstract class Runner<E extends ScriptedEngine> implements RunnerHandle<E> {
  readonly host: Host;
  protected readonly parts: LazyPart<unknown>[];
  readonly #isUnattended: boolean;
  readonly #lifeCycle: LifeCycle<E>;
  readonly #loader: Loader;
  readonly #listeners = new Set<(update: Update) => void>();
  readonly #styles = new Set([elementStyles]);
  #extras?: Extras;
  /** The cells that a script last put on the board, kept outside wasm in case its instance is lost. */
  #placed?: Cells;
  /** Who last paused or played it. A viewer's wish for less motion counts until a script says otherwise. */
  #steeredBy?: "script" | "less motion";

  constructor(host: HTMLElement, { leaseEngine, isUnattended = false }: RunnerOptions<E>) {
    this.host = host as Host;
    this.#isUnattended = isUnattended;
    this.#loader = new Loader(this, (pattern) => this.#place(pattern));
    this.parts = [
      new LazyPart(this.host, {
        isNeeded: () => hasFlag(host, "idle"),
        load: async () => {
          const { IdleCover } = await import("./idle/idle-cover.ts");
          return (stopped) => new IdleCover(host, stopped);
        },
      }),
    ];
    this.#lifeCycle = new LifeCycle(this.host, {
      leaseEngine,
      isUnattended,
      prefetch: () => this.prefetch(),
      onStart: (stopped) => this.#onStart(stopped),
      onRemoved: () => {
        this.#placed = undefined;
      },
      tick: (elapsedMs) => this.tick(elapsedMs),
      onUpdate: (update) => {
        for (const listener of this.#listeners) listener(update);
      },
    });
  }

  /** The tag's methods of the same names. */
  abstract advance(generations: number): void;
  abstract launch(x: number, y: number, color: number): boolean;
  /** Plays the generations that fall due in some milliseconds. */
  protected abstract tick(elapsedMs: number): void;

  get ready(): Promise<void> {
    return this.#lifeCycle.ready;
  }

  get hasStarted(): boolean {
    return this.#lifeCycle.loop !== undefined;
  }

  get currentScene(): string {
    return "";
  }

  checkStarted(): void {
    if (!this.hasStarted) throw new DOMException("The board is not ready: await `ready` first.", "InvalidStateError");
  }

  read<Result>(action: (engine: E) => Result): Result {
    return this.#loop.read(action);
  }

  change<Result>(action: (engine: E) => Result): Result {
    return this.#loop.change(action);
  }

  onUpdate(listener: (update: Update) => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  onBoardChange(listener: () => void): void {
    let last = 0;
    this.onUpdate(({ hasDrawn }) => {
      const generation = this.read((engine) => engine.generation());
      const isNew = hasDrawn || generation !== last;
      last = generation;
      if (isNew) listener();
    });
  }

  addStyles(text: string): void {
    adoptStyles(this.host.shadowRoot, this.#styles.add(text));
  }

  /** Says that a script has chosen whether the board plays. */
  noteSteered(): void {
    this.#steeredBy = "script";
  }

  step(generations: number): void {
    this.change((engine) => {
      for (let played = 0; played < generations; played++) engine.step();
    });
  }

  reseed(seed?: number): void {
    this.change((engine) => engine.reseed(seed));
    this.#placed = undefined;
  }

  clear(): void {
    this.change((engine) => engine.clear());
    this.#placed = NO_CELLS;
  }

  getCells(): Uint8Array {
    return this.read((engine) => engine.pattern().cells);
  }

  toRLE(): Promise<string> {
    return writeFile(this.read((engine) => engine.pattern()));
  }

  setCells(cells: Uint8Array): void {
    this.change((engine) => engine.setCells(cells));
    this.#placed = { columns: this.host.columns, rows: this.host.rows, cells };
  }

  load(file: unknown): Promise<void> {
    return this.#loader.load(file, this.ready);
  }

  connect(): void {
    adoptStyles(this.host.shadowRoot, this.#styles);
    this.#lifeCycle.connect();
  }

  disconnect(): void {
    this.#lifeCycle.disconnect();
  }

  attributeChanged(name: string, isNew: boolean): void {
    if (!this.hasStarted) return;
    // The same text again may still change the engine: its round, or the lab, may have moved on.
    if (isSetting(name)) this.#lifeCycle.applySetting(name, isNew);
    if (name === "paused") this.#loop.setPaused(this.host.paused);
    if (!isNew) return;
    if (name === "src") this.#loader.loadSource();
    for (const part of this.parts) part.attributeChanged(name);
    this.#extras?.update();
  }

  /** Fetches what the attributes ask of the first picture. It never rejects: each failure is met again at first use. */
  protected prefetch(): Promise<unknown> {
    const parts = this.parts.map((part) => part.prefetch());
    return Promise.allSettled([this.#loader.prefetchSource(), this.host.renderer === "gpu" && loadGpu(), ...parts]);
  }

  /** Called each time that there is a new engine with a board, before its first picture. */
  protected onStart(_stopped: AbortSignal, _isHeldStill: boolean): void {}

  get #loop(): FrameLoop<E> {
    this.checkStarted();
    return this.#lifeCycle.loop as FrameLoop<E>;
  }

  #onStart(stopped: AbortSignal): void {
    // There are some only after an eviction. They are newer than the `src` that is loaded here.
    const placed = this.#placed;
    this.#extras = new Extras(this.host, stopped);
    stopped.addEventListener("abort", () => {
      this.#extras = undefined;
    });
    for (const part of this.parts) part.start(stopped);
    this.#loader.loadFirstSource();
    this.onStart(stopped, this.#pauseForLessMotion());
    if (placed) this.#placeAgain(placed);
    this.#loop.setPaused(this.host.paused);
  }

  /** Pauses a new board for a viewer who asks for less motion, unless a script has asked otherwise. */
  #pauseForLessMotion(): boolean {
    const followsViewer = this.host.paused ? this.#steeredBy === "less motion" : this.#steeredBy !== "script";
    if (!followsViewer || this.#isUnattended || !lessMotionQuery().matches) return false;
    this.host.setAttribute("paused", "");
    this.#steeredBy = "less motion";
    return true;
  }

  #place(pattern: PatternData): void {
    const attributes = this.change((engine) => engine.load(pattern).map((name) => [name, `${engine.setting(name)}`]));
    this.#placed = pattern;
    for (const [name, text] of attributes) this.host.setAttribute(name, text);
  }

  /** Puts cells on a new engine's board, and leaves its settings as they are. */
  #placeAgain(placed: Cells): void {
    const { colors, rule } = this.host;
    this.#placed = placed;
    // A change to fewer colours has started a new round since.
    if (placed.cells.some((color) => color > colors)) return;
    this.change((engine) => engine.load({ ...placed, colors, rule, edges: undefined }));
  }
}
