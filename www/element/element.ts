import type { SettingProperties } from "#generated/settings";
import { checkCells, checkWholeNumber, wholePartWithin } from "./arguments.ts";
import type { ScriptedEngine } from "./engine.ts";
import { hasFlag, isOn } from "./flags.ts";
import type { Launch } from "./immigration-game.d.ts";
import { leaseSaver } from "./instances.ts";
import type { Runner } from "./runner.ts";
import { SaverRunner } from "./saver-runner.ts";
import { defineSettingProperties, SETTING_NAMES } from "./settings.ts";

// Importing this on a server must not throw. The settings' properties are defined below the class.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & SettingProperties;

/** `<immigration-game>`. `immigration-game.d.ts` documents its interface. */
export class ImmigrationGame extends Base {
  static observedAttributes = [...SETTING_NAMES, "paused", "src", "image", "controls", "idle"];

  /** Does the work. The tag only checks what it is given. */
  declare runner: Runner<ScriptedEngine>;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    // One of this site's pages may have supplied its own before the tag was defined.
    this.runner ??= new SaverRunner(this, { leaseEngine: leaseSaver });
  }

  get ready(): Promise<void> {
    return this.runner.ready;
  }

  get paused(): boolean {
    return hasFlag(this, "paused");
  }

  set paused(paused: boolean) {
    // A framework sets this before the board is ready, with no thought of the viewer's wish for less motion.
    if (this.runner.hasStarted || isOn(paused)) this.runner.noteSteered();
    if (!isOn(paused)) this.removeAttribute("paused");
    else if (!this.paused) this.setAttribute("paused", "");
  }

  get currentScene(): string {
    return this.runner.currentScene;
  }

  get generation(): number {
    return this.runner.hasStarted ? this.runner.read((engine) => engine.generation()) : 0;
  }

  get census(): number[] {
    if (!this.runner.hasStarted) return Array.from({ length: this.colors }, () => 0);
    return [...this.runner.read((engine) => engine.census())];
  }

  play(): void {
    this.paused = false;
    this.runner.noteSteered();
  }

  pause(): void {
    this.paused = true;
  }

  step(generations = 1): void {
    checkWholeNumber(generations);
    this.runner.step(generations);
  }

  advance(generations = 1): void {
    checkWholeNumber(generations);
    this.runner.advance(generations);
  }

  reseed(seed?: number): void {
    if (seed !== undefined) checkWholeNumber(seed);
    this.runner.reseed(seed);
  }

  clear(): void {
    this.runner.clear();
  }

  launch({ x, y, color = this.team as number }: Launch): boolean {
    this.runner.checkStarted();
    const column = wholePartWithin("x", x, 0, this.columns - 1);
    const row = wholePartWithin("y", y, 0, this.rows - 1);
    return this.runner.launch(column, row, wholePartWithin("color", color, 1, this.colors));
  }

  getCells(): Uint8Array {
    return this.runner.getCells();
  }

  setCells(cells: ArrayLike<number>): void {
    this.runner.checkStarted();
    checkCells(cells, this.columns * this.rows, this.colors);
    this.runner.setCells(new Uint8Array(cells));
  }

  load(data: string | Uint8Array): Promise<void> {
    return this.runner.load(data);
  }

  async toRLE(): Promise<string> {
    return this.runner.toRLE();
  }

  connectedCallback(): void {
    // A property set before this script arrived hides the real one.
    for (const [name, value] of Object.entries(this)) {
      if (name in ImmigrationGame.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    this.runner.connect();
  }

  disconnectedCallback(): void {
    this.runner.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.runner.attributeChanged(name, value !== old);
  }
}

defineSettingProperties(ImmigrationGame.prototype);

/** A server has no registry, and a page may load this script twice. */
export function defineElement(): void {
  if (globalThis.customElements && !customElements.get("immigration-game")) {
    customElements.define("immigration-game", ImmigrationGame);
  }
}
