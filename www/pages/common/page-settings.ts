import { settings } from "#generated/description";
import type { RunnerHandle } from "../../element/for-pages.ts";
import { propertyName } from "../../shared/names.ts";
import { applyValues, type Values } from "./game.ts";
import type { Changes } from "./store.ts";

/** Those of a bare element. */
export const DEFAULTS: Values = Object.fromEntries(settings.map((spec) => [spec.name, spec.default]));
/** What the preview page, its download and the wallpaper start from. */
export const WHOLE_SHOW: Values = { scene: "shuffle" };
export const FIRST_SCENE = "frontier";
/** The settings that a page remembers. */
export const STORED = settings.filter(({ stored }) => stored).map(({ name }) => name);
/** Those of them that a link, a snippet or a download passes on. */
export const SHARED = settings.filter(({ shared }) => shared).map(({ name }) => name);

/** Each holds only what it says, and lies over those before it. */
interface Layers {
  /** What the page starts from, such as the settings that Download has baked in. The scene's lie under them all. */
  page: Changes;
  /** What the viewer had stored. */
  own: Changes;
  /** What the address brought. */
  link: Changes;
  /** What has been changed since the page opened. */
  visit: Changes;
}

/** A page's settings, in layers. Every control changes them here, and from here they go to the board. */
export class PageSettings {
  readonly #runner: RunnerHandle<unknown>;
  readonly #layers: Layers = { page: {}, own: {}, link: {}, visit: {} };

  constructor(runner: RunnerHandle<unknown>, baked: Values) {
    this.#runner = runner;
    this.set("page", baked);
  }

  set(layer: keyof Layers, changes: Changes): void {
    Object.assign(this.#layers[layer], changes);
    this.#passOn(Object.keys(changes));
  }

  /** Leaves only the page's, and these as the viewer's own. */
  reset(own: Values): void {
    Object.assign(this.#layers, { own: { ...own }, link: {}, visit: {} });
    this.#passOn(Object.keys(DEFAULTS));
  }

  /** What the layers ask for. It is empty if they leave it to the scene, or the element. */
  asked(name: string): string {
    const { page, own, link, visit } = this.#layers;
    return visit[name] ?? link[name] ?? own[name] ?? page[name] ?? "";
  }

  /** What the page asks for when neither the viewer nor a link has chosen. */
  usual(name: string): string {
    return this.#layers.page[name] ?? "";
  }

  /** A setting as the board has understood it. A seed counts only if someone asked for it. */
  inForce(name: string): string {
    if (name === "seed" && !this.asked(name)) return "";
    return `${Reflect.get(this.#runner.host, propertyName(name)) ?? ""}`;
  }

  allInForce(names: string[]): Values {
    return Object.fromEntries(names.map((name) => [name, this.inForce(name)]));
  }

  /** Calls `listener` now, and whenever one of these settings changes, as it is asked for or in force. */
  watch(names: string[], listener: () => void): void {
    let last: string | undefined;
    const look = (): void => {
      const [before, now] = [last, JSON.stringify(names.map((name) => [this.asked(name), this.inForce(name)]))];
      last = now;
      if (now !== before) listener();
    };
    // Time alone changes them only with a new round, which may be of another scene.
    let seed: number;
    this.#runner.onUpdate(({ isOnlyTime }) => {
      if (!isOnlyTime || seed !== this.#runner.host.seed) look();
      seed = this.#runner.host.seed;
    });
    look();
  }

  #passOn(names: string[]): void {
    applyValues(this.#runner.host, Object.fromEntries(names.map((name) => [name, this.asked(name)])));
  }
}
