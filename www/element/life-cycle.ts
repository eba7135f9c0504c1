import type { SettingName } from "#generated/settings";
import { create, part } from "../shared/dom.ts";
import { afterDeparture, roomForInstance } from "./departures.ts";
import { leaseEngine } from "./engine-source.ts";
import { fireError, isTrap } from "./errors.ts";
import { placeAgain, placedCells } from "./placed-cells.ts";
import { Runner, runners } from "./runner.ts";
import { applySetting, SETTING_NAMES } from "./settings.ts";
import { Theme } from "./theme.ts";

/** A promise, with the means to end it. */
class Pending {
  resolve!: (next?: Promise<void>) => void;
  reject!: (error: Error) => void;
  readonly promise = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A page that never looks at `ready` has the fallback, and needs no unhandled rejection.
    this.promise.catch(() => {});
  }
}

export interface LifeCycleHooks {
  /** Fetches what the first picture needs. It never rejects. */
  prepare(): Promise<unknown>;
  /** Called each time that there is a board, before its first picture. */
  onStart(stopped: AbortSignal): void;
}

/** Starts an element's board when it arrives in a page, and stops it when it leaves or fails. */
export class LifeCycle {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #hooks: LifeCycleHooks;
  /** It stays, whatever else is shown. */
  readonly #base = part("default-size");
  readonly #theme = new Theme(this.#base, (name) => this.applySetting(name, false));
  #ready = new Pending();
  /** Lasts from the element's arrival in a page until a moment after it leaves. */
  #connection?: AbortController;

  constructor(host: HTMLElement, root: ShadowRoot, hooks: LifeCycleHooks) {
    this.#host = host;
    this.#root = root;
    this.#hooks = hooks;
    root.append(this.#base);
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  connect(): void {
    if (this.#connection) this.#theme.refresh();
    else this.#start();
  }

  disconnect(): void {
    afterDeparture(() => {
      if (this.#host.isConnected) return;
      placedCells.delete(this.#host);
      this.#leave();
    });
  }

  /** Passes an attribute on to the engine, if there is one. */
  applySetting(name: SettingName, isNew: boolean): void {
    runners.get(this.#host)?.change((engine) => applySetting(this.#host, engine, name, this.#theme, isNew));
  }

  async #start(): Promise<void> {
    this.#connection = new AbortController();
    const stopped = this.#connection.signal;
    let hasTrapped = false;
    const onTrap = (error: Error): void => {
      hasTrapped = true;
      this.#fail(error, "stopped");
    };
    try {
      const prepared = this.#hooks.prepare();
      await roomForInstance();
      const { engine, end } = await leaseEngine(this.#host, () => stopped.aborted || this.#restart());
      if (stopped.aborted) return end(false);
      stopped.addEventListener("abort", () => end(hasTrapped), { once: true });
      await prepared;
      // This fetches only a URL that has changed meanwhile.
      await this.#hooks.prepare();
      if (stopped.aborted) return;
      for (const name of SETTING_NAMES) applySetting(this.#host, engine, name, this.#theme);
      const runner = new Runner(this.#host, engine, onTrap);
      runners.set(this.#host, runner);
      this.#show(runner.stage.frame);
      runner.watch();
      // There are some only after an eviction. They are newer than the `src` that `onStart` loads.
      const cells = placedCells.get(this.#host);
      this.#hooks.onStart(stopped);
      if (cells) {
        runner.change((engine) => placeAgain(engine, cells));
        placedCells.set(this.#host, cells);
      }
      runner.schedule();
      // The first picture is drawn now, and may fail.
      await Promise.resolve();
      if (!stopped.aborted) this.#ready.resolve();
    } catch (error) {
      hasTrapped ||= isTrap(error);
      if (!stopped.aborted) this.#fail(error as Error, "could not start");
    }
  }

  #leave(): void {
    if (!this.#connection) return;
    this.#renewReady();
    this.#stop();
    this.#connection = undefined;
  }

  #restart(): void {
    this.#leave();
    if (this.#host.isConnected) this.#start();
  }

  #renewReady(): void {
    const old = this.#ready;
    this.#ready = new Pending();
    // Whoever still waits on the old promise goes on waiting.
    old.resolve(this.#ready.promise);
  }

  #stop(): void {
    runners.get(this.#host)?.stop();
    runners.delete(this.#host);
    this.#connection?.abort();
    this.#theme.stop();
    this.#show();
  }

  #fail(error: Error, how: "stopped" | "could not start"): void {
    this.#stop();
    const hasFallback = this.#host.childElementCount || this.#host.textContent?.trim();
    const message = how === "stopped" || !hasFallback ? `The board ${how}. ${error.message}` : "";
    this.#show(part("notice", message, create("slot")));
    this.#renewReady();
    this.#ready.reject(error);
    fireError(this.#host, error);
  }

  #show(...content: Node[]): void {
    while (this.#base.nextSibling) this.#base.nextSibling.remove();
    this.#root.append(...content);
  }
}
