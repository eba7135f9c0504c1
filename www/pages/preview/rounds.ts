// Starts the page's rounds. A chosen seed lasts for one round, and so does a size that came with a
// link's seed or with a board from the lab.

import { lessMotionQuery } from "../../shared/less-motion.ts";
import { dropBoardFromAddress } from "../common/handover.ts";
import type { Link } from "../common/link.ts";
import type { PageSettings } from "../common/page-settings.ts";
import type { PageRunner } from "../common/saver.ts";

export const WINDOW_SIZE = { columns: "", rows: "" };

export class Rounds {
  readonly #saver: PageRunner;
  readonly #settings: PageSettings;
  readonly #link: Link;
  /** Whether this round came from the address. */
  #isLinked: boolean;
  #sent?: { file: string; round: number };

  constructor(saver: PageRunner, settings: PageSettings, link: Link) {
    this.#saver = saver;
    this.#settings = settings;
    this.#link = link;
    this.#isLinked = "seed" in link.values();
  }

  /** Another number for each new board. */
  get current(): number {
    return this.#saver.read((engine) => engine.origin()).round;
  }

  /** Call it once the board runs. */
  follow(): void {
    const [{ host: game }, asked] = [this.#saver, (): string => this.#settings.asked("seed")];
    game.addEventListener("roundend", () => this.#isLinked && this.#dropRoundSize());
    let [chosen, seed] = [asked(), game.seed];
    this.#saver.onBoardChange(() => {
      const isOutlived = game.seed !== seed && asked() === chosen;
      if (isOutlived) this.#dropSeed();
      [chosen, seed] = [asked(), game.seed];
    });
  }

  /** The pattern file that this round began with, if it did. */
  get sentFile(): string | undefined {
    return this.#sent?.round === this.current ? this.#sent.file : undefined;
  }

  /** Plays a board from the lab, which is the one kind that the referee judges without having seeded it. */
  async playSent(file: string): Promise<void> {
    await this.#saver.load(file);
    this.#settings.set("visit", this.#settings.allInForce(["rule", "colors", "edges"]));
    this.#saver.change((engine) => engine.callReferee());
    this.#isLinked = true;
    this.#sent = { file, round: this.current };
  }

  /** Starts a round from a new seed. */
  reseed(scene?: string): void {
    this.#dropSeed();
    this.#dropRoundSize();
    this.restart(scene);
  }

  /** Starts a round afresh, from the chosen seed if there is one. */
  restart(scene = this.#saver.currentScene): void {
    this.#isLinked = false;
    dropBoardFromAddress();
    if (this.#settings.asked("seed")) this.#saver.reseed(this.#saver.host.seed);
    else this.#saver.change((engine) => engine.showScene(scene));
    this.#playToStillIfHeld();
  }

  /** A change of these settings has begun a round. It must owe nothing to a link's, or to the order of the changes. */
  settleAfter(names: string[]): void {
    const wasLinked = this.#isLinked;
    dropBoardFromAddress();
    if (wasLinked) {
      if (!names.includes("seed")) this.#dropSeed();
      this.#dropRoundSize();
      this.#link.drop(["seed"]);
    }
    // One slider alone shows each board that it passes, with no fade.
    if (wasLinked || names.length > 1) this.restart();
    else this.#playToStillIfHeld();
  }

  /** Someone who asks for less motion may never play it, and a fresh soup is a poor picture. */
  #playToStillIfHeld(): void {
    const isHeldStill = this.#saver.host.paused && lessMotionQuery().matches;
    if (isHeldStill) this.#saver.change((engine) => engine.playToStill());
  }

  #dropSeed(): void {
    this.#settings.set("visit", { seed: "" });
  }

  /** A size that a link gives without a seed is for the whole visit. */
  #dropRoundSize(): void {
    const { seed, columns = "", rows = "" } = this.#link.values();
    this.#isLinked = false;
    this.#settings.set("visit", seed === undefined ? { columns, rows } : WINDOW_SIZE);
  }
}
