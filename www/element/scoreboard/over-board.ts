import type { Standing } from "#wasm/saver";
import { part, restartAnimations, setText } from "../../shared/dom.ts";
import { withoutOpacity } from "../../shared/hex.ts";
import { Finale } from "./finale.ts";
import { HeadlineView } from "./headline.ts";

/** The scoreboard wanders across and down with these periods, too slowly to notice, so that it does not burn in. */
const WANDER_MS = [194_000, 122_000];
/** A screen reader is given time to say a thing, and then it must not be found there, out of date. */
const SPOKEN_MS = 8000;

/** What lies over the board: a scene's caption, the scoreboard, its calls, the finale, and a voice for screen readers. */
export class OverBoard {
  readonly call = new HeadlineView();
  readonly finale = new Finale();
  /** The standings go in here. */
  readonly scoreboard = part("scoreboard", this.call.element);
  readonly #caption = part("caption");
  readonly #voice = part("for-readers");
  readonly element = part("over-board", this.#caption, this.finale.element, this.scoreboard, this.#voice);
  /** That of the round that the caption was last shown for. */
  #seed?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#voice.setAttribute("role", "status");
  }

  show({ panel, lettering, caption = "" }: Standing, seed: number): void {
    setText(this.#caption, caption);
    if (seed !== this.#seed) restartAnimations(this.#caption);
    this.#seed = seed;
    const { style } = this.element;
    style.setProperty("--panel", panel);
    style.setProperty("--glass", `${withoutOpacity(panel)}e0`);
    style.setProperty("--lettering", lettering);
    style.setProperty("--faint", `${withoutOpacity(lettering)}30`);
  }

  wander(): void {
    const [across, down] = WANDER_MS.map((period) => Math.sin((2 * Math.PI * performance.now()) / period).toFixed(2));
    this.scoreboard.style.setProperty("--across", across);
    this.scoreboard.style.setProperty("--down", down);
  }

  say(words: string): void {
    // A new node is read out even if its words are not new.
    this.#voice.replaceChildren(part("", words));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#voice.replaceChildren(), SPOKEN_MS);
  }
}
