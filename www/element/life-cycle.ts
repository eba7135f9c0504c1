import type { SettingName } from "#generated/settings";
import { FrameLoop, type FrameLoopOptions } from "../frame-loop/frame-loop.ts";
import { create, part } from "../shared/dom.ts";
import { isTrap } from "../shared/wasm.ts";
import type { Host, ScriptedEngine } from "./engine.ts";
import { fireError } from "./errors.ts";
import { afterDeparture, type LeaseEngine } from "./instances.ts";
import { applySetting, SETTING_NAMES } from "./settings.ts";
import { Theme } from "./theme.ts";

/** The first picture waits this long for its files and parts, and no longer. */
const PATIENCE_MS = 10_000;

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

export interface LifeCycleOptions<E> extends Omit<FrameLoopOptions, "onTrap"> {
  leaseEngine: LeaseEngine<E>;
  /** Fetches what the first picture needs. It never rejects. */
  prefetch(): Promise<unknown>;
  /** Called each time that there is a board, before its first picture. */
  onStart(stopped: AbortSignal): void;
  /** Called when the element has left its page for good. */
  onRemoved(): void;
}

/** Starts an element's board when it arrives in a page, and stops it when it leaves or fails. */
export class LifeCycle<E extends ScriptedEngine> {
  /** It is there while there is a board. */
  loop?: FrameLoop<E>;
  readonly #host: Host;
  readonly #options: LifeCycleOptions<E>;
  /** It stays, whatever else is shown. */
  readonly #base = part("default-size");
  readonly #theme = new Theme(this.#base, (name) => this.applySetting(name, false));
  #ready = new Pending();
  /** Lasts from the element's arrival in a page until a moment after it leaves. */
  #connection?: AbortController;

  constructor(host: Host, options: LifeCycleOptions<E>) {
    this.#host = host;
    this.#options = options;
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
      this.#options.onRemoved();
      this.#leave();
    });
  }

  /** Passes an attribute on to the engine, if there is one. */
  applySetting(name: SettingName, isNew: boolean): void {
    this.loop?.change((engine) => applySetting(this.#host, engine, name, this.#theme, isNew));
  }

  async #start(): Promise<void> {
    this.#host.shadowRoot.prepend(this.#base);
    this.#connection = new AbortController();
    const stopped = this.#connection.signal;
    let hasTrapped = false;
    const onTrap = (error: Error): void => {
      hasTrapped = true;
      this.#fail(error, "stopped");
    };
    try {
      const deadline = performance.now() + PATIENCE_MS;
      const prefetched = this.#prefetchUntil(deadline);
      const { engine, end } = await this.#options.leaseEngine(() => stopped.aborted || this.#restart());
      if (stopped.aborted) return end(false);
      stopped.addEventListener("abort", () => end(hasTrapped), { once: true });
      await prefetched;
      // This fetches only what the attributes have asked for meanwhile.
      await this.#prefetchUntil(deadline);
      if (stopped.aborted) return;
      for (const name of SETTING_NAMES) applySetting(this.#host, engine, name, this.#theme);
      this.loop = new FrameLoop(engine, { ...this.#options, onTrap });
      this.#show(this.loop.element);
      this.loop.start();
      this.#options.onStart(stopped);
      // The first picture is drawn now, and may fail.
      await Promise.resolve();
      if (!stopped.aborted) this.#ready.resolve();
    } catch (error) {
      hasTrapped ||= isTrap(error);
      if (!stopped.aborted) this.#fail(error as Error, "could not start");
    }
  }

  #prefetchUntil(deadline: number): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, deadline - performance.now());
      this.#options
        .prefetch()
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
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
    this.loop?.stop();
    this.loop = undefined;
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
    this.#host.shadowRoot.append(...content);
  }
}
