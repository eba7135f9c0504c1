// Starts the page's rounds. A chosen seed lasts for one round, and so does a size that came with a
// link's seed or with a board from the lab.

import type { SaverEngine } from "#wasm/pages";
import { type EngineHandle, type Game, onBoardChange } from "../../element/for-pages.ts";
import { lessMotionQuery } from "../../shared/less-motion.ts";
import { applyValues } from "../common/game.ts";
import { dropBoardFromAddress } from "../common/handover.ts";
import { dropFromAddress, valuesInLink } from "../common/link.ts";

export const WINDOW_SIZE = { columns: "", rows: "" };

export class Rounds {
  readonly #game: Game;
  readonly #saver: EngineHandle<SaverEngine>;
  /** Whether this round came from the address. */
  #isLinked = "seed" in valuesInLink();
  #sent?: { file: string; round: number };

  constructor(game: Game, saver: EngineHandle<SaverEngine>) {
    this.#game = game;
    this.#saver = saver;
  }

  /** Another number for each new board. */
  get current(): number {
    return this.#saver.read((engine) => engine.origin()).round;
  }

  /** Call it once the board runs. */
  follow(): void {
    const game = this.#game;
    game.addEventListener("roundend", () => this.#isLinked && this.#dropRoundSize());
    let [chosen, seed] = [game.getAttribute("seed"), game.seed];
    onBoardChange(game, () => {
      const isOutlived = game.seed !== seed && game.getAttribute("seed") === chosen;
      if (isOutlived) game.removeAttribute("seed");
      [chosen, seed] = [game.getAttribute("seed"), game.seed];
    });
  }

  /** The pattern file that this round began with, if it did. */
  get sentFile(): string | undefined {
    return this.#sent?.round === this.current ? this.#sent.file : undefined;
  }

  /** Plays a board from the lab, which is the one kind that the referee judges without having seeded it. */
  async playSent(file: string): Promise<void> {
    await this.#game.load(file);
    this.#saver.change((engine) => engine.callReferee());
    this.#isLinked = true;
    this.#sent = { file, round: this.current };
  }

  reseed(): void {
    this.#game.removeAttribute("seed");
    this.#dropRoundSize();
    this.restart();
  }

  /** Starts a round afresh, from the chosen seed if there is one. */
  restart(): void {
    const game = this.#game;
    this.#isLinked = false;
    dropBoardFromAddress();
    game.reseed(game.hasAttribute("seed") ? game.seed : undefined);
    this.#developIfHeldStill();
  }

  /** A change of these settings has begun a round. It must owe nothing to a link's, or to the order of the changes. */
  settleAfter(names: string[]): void {
    const wasLinked = this.#isLinked;
    dropBoardFromAddress();
    if (wasLinked) {
      if (!names.includes("seed")) this.#game.removeAttribute("seed");
      this.#dropRoundSize();
      dropFromAddress(["seed"]);
    }
    // One slider alone shows each board that it passes, with no fade.
    if (wasLinked || names.length > 1) this.restart();
    else this.#developIfHeldStill();
  }

  /** Someone who asks for less motion may never play it, and a fresh soup is a poor picture. */
  #developIfHeldStill(): void {
    const isHeldStill = this.#game.paused && lessMotionQuery().matches;
    if (isHeldStill) this.#saver.change((engine) => engine.develop());
  }

  /** A size that a link gives without a seed is for the whole visit. */
  #dropRoundSize(): void {
    const { seed, columns = "", rows = "" } = valuesInLink();
    this.#isLinked = false;
    applyValues(this.#game, seed === undefined ? { columns, rows } : WINDOW_SIZE);
  }
}
