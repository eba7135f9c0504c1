import type { SettingProperties } from "#generated/settings";
import { checkCells, checkWholeNumber, wholePartWithin } from "./arguments.ts";
import { Audience } from "./audience/audience.ts";
import { Extras } from "./extras/extras.ts";
import { writeFile } from "./files.ts";
import { hasFlag, isOn } from "./flags.ts";
import type { Launch } from "./immigration-game.d.ts";
import { LifeCycle } from "./life-cycle.ts";
import { Loader } from "./loader.ts";
import { NO_CELLS, placedCells } from "./placed-cells.ts";
import { holdStillIfAsked } from "./reduced-motion.ts";
import { runnerOf, runners } from "./runner.ts";
import { defineSettingProperties, isSetting, SETTING_NAMES } from "./settings.ts";
import { Stencils } from "./stencil/stencils.ts";
import { adoptStyles } from "./styles.ts";

// Importing this on a server must not throw. The settings' properties are defined below the class.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & SettingProperties;

/** `<immigration-game>`. `immigration-game.d.ts` documents its interface. */
export class ImmigrationGame extends Base {
  static observedAttributes = [...SETTING_NAMES, "paused", "src", "image", "controls", "idle"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #loader = new Loader(this);
  readonly #stencils = new Stencils(this);
  readonly #lifeCycle = new LifeCycle(this, this.#root, {
    prepare: () => Promise.all([this.#loader.prefetchSource(), this.#stencils.prefetchImage()]),
    onStart: (stopped) => this.#onStart(stopped),
  });
  #extras?: Extras;
  /** Who last paused or played it. A viewer's wish for less motion counts until a script says otherwise. */
  #steeredBy?: "script" | "less motion";

  get ready(): Promise<void> {
    return this.#lifeCycle.ready;
  }

  get paused(): boolean {
    return hasFlag(this, "paused");
  }

  set paused(paused: boolean) {
    // A framework sets this before the board is ready, with no thought of the viewer's wish for less motion.
    if (runners.has(this) || isOn(paused)) this.#steeredBy = "script";
    if (!isOn(paused)) this.removeAttribute("paused");
    else if (!this.paused) this.setAttribute("paused", "");
  }

  get generation(): number {
    return runners.get(this)?.read((engine) => engine.generation()) ?? 0;
  }

  get census(): number[] {
    const counts = runners.get(this)?.read((engine) => engine.census());
    return counts ? [...counts] : Array.from({ length: this.colors }, () => 0);
  }

  play(): void {
    this.paused = false;
    this.#steeredBy = "script";
  }

  pause(): void {
    this.paused = true;
  }

  step(generations = 1): void {
    checkWholeNumber(generations);
    runnerOf(this).step(generations);
  }

  advance(generations = 1): void {
    checkWholeNumber(generations);
    runnerOf(this).advance(generations);
  }

  reseed(seed?: number): void {
    if (seed !== undefined) checkWholeNumber(seed);
    runnerOf(this).change((engine) => engine.reseed(seed));
    placedCells.delete(this);
  }

  clear(): void {
    runnerOf(this).change((engine) => engine.clear());
    placedCells.set(this, NO_CELLS);
  }

  launch({ x, y, color = this.team as number }: Launch): boolean {
    const { contest } = runnerOf(this);
    const column = wholePartWithin("x", x, 0, this.columns - 1);
    const row = wholePartWithin("y", y, 0, this.rows - 1);
    const team = wholePartWithin("color", color, 1, this.colors);
    return contest?.change((engine) => engine.launch(column, row, team)) ?? false;
  }

  getCells(): Uint8Array {
    return runnerOf(this).read((engine) => engine.pattern().cells);
  }

  setCells(cells: ArrayLike<number>): void {
    const runner = runnerOf(this);
    checkCells(cells, this.columns * this.rows, this.colors);
    const bytes = new Uint8Array(cells);
    runner.change((engine) => engine.setCells(bytes));
    placedCells.set(this, { columns: this.columns, rows: this.rows, cells: bytes });
  }

  load(data: string | Uint8Array): Promise<void> {
    return this.#loader.load(data);
  }

  async toRLE(): Promise<string> {
    return writeFile(runnerOf(this).read((engine) => engine.pattern()));
  }

  connectedCallback(): void {
    // A property set before this script arrived hides the real one.
    for (const [name, value] of Object.entries(this)) {
      if (name in ImmigrationGame.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    adoptStyles(this.#root);
    this.#lifeCycle.connect();
  }

  disconnectedCallback(): void {
    this.#lifeCycle.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const runner = runners.get(this);
    if (!runner) return;
    // The same text again may be news to the engine: its round, or the lab, may have moved on.
    if (isSetting(name)) this.#lifeCycle.applySetting(name, value !== old);
    if (name === "paused") runner.schedule();
    if (value === old) return;
    if (name === "src") this.#loader.loadSource();
    if (name === "image") this.#stencils.changeImage();
    if (name === "text" || name === "opening") this.#stencils.update();
    this.#extras?.update();
  }

  #onStart(stopped: AbortSignal): void {
    this.#extras = new Extras(this, this.#root, stopped);
    // They would keep the engine, and its memory, for as long as the page keeps the element.
    stopped.addEventListener("abort", () => {
      this.#extras = undefined;
    });
    Audience.seat(this, this.#root, stopped);
    this.#stencils.start(stopped);
    this.#loader.loadFirstSource();
    if (this.#followsViewer() && holdStillIfAsked(this)) this.#steeredBy = "less motion";
  }

  /** Whether a wish for less motion applies: it is what paused the board before, or no script has asked to play. */
  #followsViewer(): boolean {
    return this.paused ? this.#steeredBy === "less motion" : this.#steeredBy !== "script";
  }
}

defineSettingProperties(ImmigrationGame.prototype);

/** A server has no registry, and a page may load this script twice. */
export function defineElement(): void {
  if (globalThis.customElements && !customElements.get("immigration-game")) {
    customElements.define("immigration-game", ImmigrationGame);
  }
}
