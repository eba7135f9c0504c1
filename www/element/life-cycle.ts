import { afterDeparture, roomForInstance } from "./departures.ts";
import { startEngine } from "./engine-source.ts";
import { Player, players } from "./player.ts";
import { applySetting, SETTING_NAMES } from "./settings.ts";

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

export function reportError(host: HTMLElement, error: Error): void {
  host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
}

/** Starts an element's board when it arrives in a page, and stops it when it leaves or fails. */
export class LifeCycle {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #onStart: (stopped: AbortSignal) => void;
  #ready = new Pending();
  /** Lasts from the element's arrival in a page until a moment after it leaves. */
  #stay?: AbortController;

  /** `onStart` is called each time that there is a board, before its first picture. */
  constructor(host: HTMLElement, root: ShadowRoot, onStart: (stopped: AbortSignal) => void) {
    this.#host = host;
    this.#root = root;
    this.#onStart = onStart;
    this.#show();
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  connect(): void {
    if (this.#stay) return;
    this.#stay = new AbortController();
    this.#start(this.#stay.signal);
  }

  disconnect(): void {
    afterDeparture(() => this.#stopIfGone());
  }

  #stopIfGone(): void {
    if (this.#host.isConnected || !this.#stay) return;
    const old = this.#ready;
    this.#ready = new Pending();
    // Whoever still waits on the old promise goes on waiting.
    old.resolve(this.#ready.promise);
    this.#stop();
    this.#stay = undefined;
  }

  async #start(stopped: AbortSignal): Promise<void> {
    try {
      await roomForInstance();
      const engine = await startEngine(this.#host);
      if (stopped.aborted) return engine.free();
      for (const name of SETTING_NAMES) applySetting(this.#host, engine, name);
      const player = new Player(this.#host, engine, (error) => this.#fail(error, "stopped"));
      players.set(this.#host, player);
      stopped.addEventListener("abort", () => player.stop(), { once: true });
      this.#show(player.stage.frame);
      player.watch();
      this.#onStart(stopped);
      player.schedule();
      // The first picture is drawn now, and may fail.
      await Promise.resolve();
      if (!stopped.aborted) this.#ready.resolve();
    } catch (error) {
      if (!stopped.aborted) this.#fail(error as Error, "could not start");
    }
  }

  #stop(): void {
    this.#stay?.abort();
    // Dropping the instance is what gives its memory back to the browser.
    players.delete(this.#host);
    this.#show();
  }

  #fail(error: Error, how: "stopped" | "could not start"): void {
    this.#stop();
    const notice = Object.assign(document.createElement("div"), { className: "notice" });
    const hasFallback = this.#host.childElementCount || this.#host.textContent?.trim();
    if (how === "stopped" || !hasFallback) notice.append(`The board ${how}. ${error.message}`);
    notice.append(document.createElement("slot"));
    this.#show(notice);
    this.#ready.reject(error);
    reportError(this.#host, error);
  }

  #show(...content: Node[]): void {
    this.#root.replaceChildren(Object.assign(document.createElement("div"), { className: "default-size" }), ...content);
  }
}
