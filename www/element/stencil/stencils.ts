import type { SaverEngine } from "#wasm/saver";
import type { Host, RunnerHandle } from "../engine.ts";
import type { UrlAttribute } from "../url-attribute.ts";
import { blankDrawing, type Drawing, forEngine } from "./drawing.ts";
import { Lettering } from "./lettering.ts";

export { drawImage } from "./image.ts";
export { WallClock } from "./wall-clock.ts";

/** Gives an element's engine what its rounds open with: `image`, or else `text`. */
export class Stencils {
  readonly #runner: RunnerHandle<SaverEngine>;
  readonly #host: Host;
  readonly #stopped: AbortSignal;
  readonly #image: UrlAttribute<Drawing>;
  /** That of `image`, once it has been read. */
  #logo?: Drawing;
  /** Lasts while words are on show. */
  #following?: AbortController;

  constructor(runner: RunnerHandle<SaverEngine>, image: UrlAttribute<Drawing>, stopped: AbortSignal) {
    this.#runner = runner;
    this.#host = runner.host;
    this.#image = image;
    this.#stopped = stopped;
    stopped.addEventListener("abort", () => this.#following?.abort());
    image.deliver((logo) => this.#showLogo(logo));
    if (!this.#logo) this.#update();
  }

  attributeChanged(name: string): void {
    if (name === "image") this.#changeImage();
    if (name === "text") this.#update();
  }

  /** The board stays until the new picture has come. */
  #changeImage(): void {
    if (!this.#image.url && this.#logo) {
      this.#logo = undefined;
      this.#update();
      this.#startRoundIfPlayed();
    }
    this.#image.deliver((logo) => this.#showLogo(logo));
  }

  #update(): void {
    const { text } = this.#host;
    this.#following?.abort();
    this.#following = new AbortController();
    if (this.#logo || !text) this.#give(this.#logo ?? blankDrawing());
    else new Lettering(this.#host, (words) => this.#give(words), this.#following.signal).write(text);
  }

  #showLogo(logo: Drawing): void {
    if (this.#stopped.aborted) return;
    if (!this.#give(logo)) {
      this.#update();
      throw new Error(`${this.#image.url} has no shape in it: it is empty, or all one colour.`);
    }
    this.#logo = logo;
    this.#following?.abort();
    this.#startRoundIfPlayed();
  }

  /** The engine gives a new stencil to a fresh round by itself. */
  #startRoundIfPlayed(): void {
    if (this.#runner.read((engine) => engine.generation()))
      this.#runner.change((engine) => engine.reseed(this.#host.seed));
  }

  /** Says whether there was any ink in it. One with none takes the stencil away. */
  #give(drawing: Drawing): boolean {
    return this.#runner.change((engine) => engine.setStencil(...forEngine(drawing)));
  }
}
