import { SETTINGS } from "#generated/attributes";
import engineBuild, { type Engine } from "#wasm/engine";
import styles from "./element.css";
import { propertyName } from "./names.ts";
import { Player, policy } from "./player.ts";
import { Stage } from "./stage.ts";
import { instantiate, request } from "./wasm.ts";

const NAMES = Object.keys(SETTINGS);
/** Under reduced motion the board is shown after this many generations, or fewer if it is huge. */
const DEVELOPED = 240;
const DEVELOPING_CELLS = 3e7;

/** Spelt out, because importing it would add a file to the download. */
const WINDOW_FILL_CHANGE: typeof import("./extras/fullscreen.ts").WINDOW_FILL_CHANGE = "immigration-game-fill";

/** The internal entry: this project's pages reach an element's engine through it. */
export const players = new WeakMap<HTMLElement, Player>();

// Importing this on a server must not throw.
const Base = globalThis.HTMLElement ?? Object;

/** `<immigration-game>`. `immigration-game.d.ts` documents its interface. */
export class ImmigrationGame extends Base {
  static observedAttributes = [...NAMES, "paused", "src", "controls", "idle"];

  declare colors: number;
  declare columns: number;
  declare rows: number;
  declare rule: string;
  declare edges: string;

  #ready!: Promise<void>;
  #settle!: [resolve: (next?: Promise<void>) => void, reject: (error: Error) => void];
  readonly #root = this.attachShadow({ mode: "open" });
  /** Lasts from the element's arrival in a page until a moment after it leaves. */
  #life?: AbortController;
  readonly #unreadable = new Set<string>();
  #askedToPlay = false;
  #adopting = false;
  #loads = 0;
  #loaded = 0;
  #extras?: Promise<{ update(): void } | undefined>;

  static {
    NAMES.forEach((name, index) => {
      Object.defineProperty(ImmigrationGame.prototype, propertyName(name), {
        configurable: true,
        get(this: ImmigrationGame): number | string {
          return this.#setting(name, index);
        },
        set(this: ImmigrationGame, value: unknown): void {
          if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, `${value}`);
        },
      });
    });
  }

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(document.createElement("i"));
    this.#renewReady();
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.#askedToPlay = !paused;
    this.toggleAttribute("paused", !!paused);
  }

  get generation(): number {
    return players.get(this)?.read((engine) => engine.generation()) ?? 0;
  }

  get census(): number[] {
    return Array.from(
      { length: this.colors },
      (_, index) => players.get(this)?.read((engine) => engine.census(index + 1)) ?? 0,
    );
  }

  play(): void {
    this.paused = false;
  }

  pause(): void {
    this.paused = true;
  }

  step(generations = 1): void {
    checkCount(generations);
    this.#player.change((engine) => {
      for (let played = 0; played < generations; played++) engine.step();
    });
  }

  advance(generations = 1): void {
    checkCount(generations);
    const player = this.#player;
    for (let played = 0; played < generations; played++) {
      // Listeners see the round as it ended; then the next begins.
      player.announce(player.change((engine) => engine.advance()));
      player.change((engine) => engine.settle());
    }
  }

  reseed(seed?: number): void {
    if (seed !== undefined) checkCount(seed);
    this.#player.change((engine) => engine.reseed(seed ?? -1));
  }

  clear(): void {
    this.#player.change((engine) => engine.put(new Uint8Array(1), 1));
  }

  getCells(): Uint8Array {
    const cells = new Uint8Array(this.columns * this.rows);
    this.#player.read((engine) => engine.read(cells));
    return cells;
  }

  setCells(cells: ArrayLike<number>): void {
    const player = this.#player;
    const { columns, rows, colors } = this;
    if (typeof cells !== "object" || !cells) throw new TypeError("Expected an array of cells.");
    if (cells.length !== columns * rows) {
      throw new RangeError(`Expected ${columns * rows} cells, not ${cells.length}.`);
    }
    for (let index = 0; index < cells.length; index++) checkCount(cells[index], colors);
    player.change((engine) => engine.put(cells as Uint8Array, columns));
  }

  load(data: string | Uint8Array): Promise<void> {
    return this.#load(() => data);
  }

  async toRLE(): Promise<string> {
    // Before `ready` this rejects, like the other methods on the board.
    const board = [this.getCells(), this.columns, this.rule, this.colors, this.edges === "wrap"] as const;
    return (await import("./files.ts")).toRLE(instantiate, ...board);
  }

  connectedCallback(): void {
    // A property set before this script arrived hides the real one.
    for (const [name, value] of Object.entries(this)) {
      if (name in ImmigrationGame.prototype && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, value);
      }
    }
    if (!this.#life) {
      this.#life = new AbortController();
      this.#start(this.#life.signal);
    }
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this fires.
    setTimeout(() => {
      if (this.isConnected || !this.#life) return;
      // Whoever still waits on the old promise goes on waiting.
      const [resolve] = this.#settle;
      this.#renewReady();
      resolve(this.#ready);
      this.#stop();
      this.#life = undefined;
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const player = players.get(this);
    // Only `seed` can differ from its attribute, once later rounds have begun.
    if (!player || (old === value && (name !== "seed" || this.#setting(name, NAMES.indexOf(name)) === Number(value)))) {
      return;
    }
    if (name in SETTINGS) player.change((engine) => this.#apply(engine, name));
    else if (name === "paused") player.change(() => player.schedule());
    else if (name === "src") this.#loadSource();
    this.#updateExtras();
  }

  get #player(): Player {
    const player = players.get(this);
    if (player) return player;
    throw new DOMException("The board is not ready: await `ready` first.", "InvalidStateError");
  }

  #renewReady(): void {
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = [resolve, reject];
    });
    // A page that never looks at `ready` has the fallback, and needs no unhandled rejection.
    this.#ready.catch(() => {});
  }

  async #start(signal: AbortSignal): Promise<void> {
    try {
      const { Engine } = await instantiate(engineBuild);
      if (signal.aborted) return;
      const stage = new Stage();
      const engine = new Engine(stage);
      const player = new Player(this, stage, engine, (error) => this.#fail(error as Error, true));
      for (const name of NAMES) this.#apply(engine, name);
      this.#root.append(stage.frame);
      players.set(this, player);
      signal.addEventListener("abort", () => player.stop());
      player.watch();
      for (const type of ["fullscreenchange", WINDOW_FILL_CHANGE]) {
        document.addEventListener(type, () => this.#updateExtras(), { signal });
      }
      const calm = matchMedia("(prefers-reduced-motion:reduce)").matches && !policy.alwaysRun;
      if (calm && !this.paused && !this.#askedToPlay) {
        this.pause();
        this.step(Math.min(DEVELOPED, Math.ceil(DEVELOPING_CELLS / this.columns / this.rows)));
      }
      player.schedule();
      this.#loadSource();
      await this.#updateExtras();
      if (!signal.aborted) this.#settle[0]();
    } catch (error) {
      if (!signal.aborted) this.#fail(error as Error, false);
    }
  }

  #stop(): void {
    this.#life?.abort();
    // Dropping the instance is what frees its memory.
    players.delete(this);
    this.#extras = undefined;
    this.#root.replaceChildren(document.createElement("i"));
  }

  #fail(error: Error, wasRunning: boolean): void {
    this.#stop();
    const notice = document.createElement("div");
    if (wasRunning || !(this.childElementCount || this.textContent?.trim())) {
      notice.append(`The board ${wasRunning ? "stopped" : "could not start"}. ${error.message}`);
    }
    notice.append(document.createElement("slot"));
    this.#root.append(notice);
    this.#settle[1](error);
    this.#report(error);
  }

  #report(error: Error): void {
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  #apply(engine: Engine, name: string): void {
    const text = this.getAttribute(name)?.trim() ?? "";
    const fault = engine.set(NAMES.indexOf(name), text, !!text, !this.#adopting);
    this.#unreadable[fault ? "add" : "delete"](name);
    if (fault) {
      const cause = fault > 1 ? "is a B0 rule, which is not supported" : "is unreadable";
      console.warn(`immigration-game: ${name}="${text}" ${cause}; using the default.`);
    }
  }

  #setting(name: string, index: number): number | string {
    const fallback = SETTINGS[name];
    const player = players.get(this);
    const text = this.#unreadable.has(name) ? "" : this.getAttribute(name)?.trim();
    if (typeof fallback === "number") {
      return player?.read((engine) => engine.get(index)) ?? (text && +text >= 0 ? +text : fallback);
    }
    if (name === "rule") return player?.read((engine) => engine.rule()) ?? (text || fallback);
    return text?.toLowerCase() || fallback;
  }

  /** Buttons, the idle screensaver and the wake lock are fetched by the elements that need them. */
  async #updateExtras(): Promise<void> {
    const signal = this.#life?.signal as AbortSignal;
    if (this.matches("[controls],[idle]") || this.closest(":fullscreen,[data-covering]")) {
      this.#extras ??= import("./extras/index.ts").then(
        ({ Extras }) => (signal.aborted ? undefined : new Extras(this, this.#root, signal)),
        (error: Error) => void this.#report(error),
      );
    }
    (await this.#extras)?.update();
  }

  #loadSource(): void {
    const url = this.getAttribute("src");
    if (url) this.#load(() => request(url)).catch((error: Error) => this.#report(error));
  }

  async #load(obtain: () => unknown): Promise<void> {
    const turn = ++this.#loads;
    const [files, data] = await Promise.all([import("./files.ts"), obtain(), this.#ready]);
    const pattern = await files.read(data, instantiate);
    // A slow file must not replace one that was asked for after it and has already arrived.
    if (turn < this.#loaded) return pattern.free();
    this.#loaded = turn;
    this.#adopting = true;
    try {
      files.place(pattern, this, this.#player);
    } finally {
      this.#adopting = false;
    }
  }
}

function checkCount(value: number, most = 2 ** 32 - 1): void {
  if (value >>> 0 !== value || value > most) {
    const Refusal = typeof value === "number" ? RangeError : TypeError;
    throw new Refusal(`Expected a whole number from 0 to ${most}, not ${value}.`);
  }
}
