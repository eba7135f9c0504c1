import type { SaverEngine } from "#wasm/saver";
import type { Host, RunnerHandle } from "../engine.ts";
import type { UrlAttribute } from "../url-attribute.ts";
import { blankDrawing, type Drawing } from "./drawing.ts";
import { drawWords, fontOf } from "./lettering.ts";
import { eachMinute, timeOfDay } from "./wall-clock.ts";

export { drawImage } from "./image.ts";

/** Gives an element's engine what its rounds open with: the first of `image`, `text` and the clock that it has. */
export class Stencils {
  readonly #runner: RunnerHandle<SaverEngine>;
  readonly #host: Host;
  readonly #stopped: AbortSignal;
  readonly #image: UrlAttribute<Drawing>;
  /** That of `image`, once it has been read. */
  #logo?: Drawing;
  /** Lasts while words or the clock are on show. */
  #following?: AbortController;
  /** Whether the engine has a stencil. */
  #hasGiven = false;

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
    if (name === "text" || name === "opening") this.#update();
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
    const { text, opening } = this.#host;
    this.#following?.abort();
    if (this.#logo) this.#give(this.#logo);
    else if (text) this.#followWords(() => text);
    else if (opening === "clock") this.#followClock();
    else if (this.#hasGiven) this.#give(blankDrawing());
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

  /** Draws them now, and again for a font that comes late or a new shape. Gives a signal that ends with that. */
  #followWords(words: () => string): AbortSignal {
    this.#following = new AbortController();
    const [host, { signal }] = [this.#host, this.#following];
    const draw = (): unknown => signal.aborted || this.#give(drawWords(words(), host));
    draw();
    if (!document.fonts.check(fontOf(host), words())) document.fonts.load(fontOf(host), words()).then(draw, () => {});
    let shape = host.clientWidth / host.clientHeight;
    const observer = new ResizeObserver(() => {
      const next = host.clientWidth / host.clientHeight;
      if (next && next !== shape) draw();
      shape = next || shape;
    });
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
    return signal;
  }

  #followClock(): void {
    const time = (): string => this.#runner.read(timeOfDay);
    const onTurn = (): void => {
      this.#give(drawWords(time(), this.#host));
      this.#runner.change((engine) => engine.callTime());
    };
    eachMinute(time, onTurn, this.#followWords(time));
  }

  /** Says whether there was any ink in it. One with none takes the stencil away. */
  #give({ pixels: { data, width }, coarsest }: Drawing): boolean {
    const bytes = new Uint8Array(data.buffer);
    this.#hasGiven = this.#runner.change((engine) => engine.setStencil(bytes, width, coarsest));
    return this.#hasGiven;
  }
}
