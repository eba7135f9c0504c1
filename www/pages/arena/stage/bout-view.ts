// One bout on the stage: its board, who fights, and the ground that each side holds.
import { arena } from "#generated/description";
import type { Meeting, Tournament } from "#wasm/lab";
import { count, find, findAll, setText } from "../../common/dom.ts";
import { entriesOf, INKS, nameOf, pictureOf, verdictOf } from "../parts.ts";
import type { Rules } from "../rules.ts";
import { type BoutBoard, mountBoard } from "./bout-board.ts";
import type { Pace } from "./pace.ts";

/** Time to read the names, and to see where the colonies start. */
const BEFORE_MS = 4500;
/** Once the ground has stopped changing, so many more generations are shown before the jump to the last. */
const LINGER = 30;

export type Bout = Omit<Meeting, "isClosing">;

export class BoutView {
  readonly #rules: Rules;
  readonly #pace: Pace;
  readonly #sides = findAll(".stage .side");
  readonly #shares = findAll(".shares i");
  #board?: Promise<BoutBoard>;
  /** The ground of both sides in each generation, up to the last in which that changes. */
  #course: [number, number][] = [[0, 0]];

  constructor(rules: Rules, pace: Pace) {
    this.#rules = rules;
    this.#pace = pace;
    INKS.forEach((ink, side) => {
      for (const part of [this.#sides[side], this.#shares[side]]) part.style.setProperty("--ink", ink);
    });
  }

  /** Plays a bout to its end, under a caption. */
  async play(
    tournament: Tournament,
    { first, second, bout }: Bout,
    caption: string,
    signal: AbortSignal,
  ): Promise<void> {
    const { cells, course } = tournament.replay(first, second, bout);
    const entries = entriesOf(tournament, first, second);
    entries.forEach((entry, side) => {
      find(".picture", this.#sides[side]).replaceChildren(pictureOf(this.#rules, entry.colony, side));
      find("h2", this.#sides[side]).replaceChildren(nameOf(entry));
    });
    this.#course = course;
    this.#showGround(0);
    this.#say([caption]);

    this.#board ??= this.#mount();
    const board = await this.#board;
    signal.throwIfAborted();
    board.setCells(cells);
    const isSkipped = await this.#pace.wait(BEFORE_MS, signal);
    if (!isSkipped) await this.#pace.play(board, Math.min(course.length + LINGER, arena.generations), signal);
    board.step(arena.generations - board.generation);
  }

  sayMatchResult(tournament: Tournament, { first, second }: Bout): void {
    const entries = entriesOf(tournament, first, second);
    this.#say(verdictOf(entries, tournament.score(first, second)), { isResult: true });
  }

  sayBoutResult(tournament: Tournament, { first, second, bout }: Bout): void {
    const [one, other] = tournament.bouts(first, second)[bout];
    const winner = tournament.entries()[one > other ? first : second];
    this.#say(one === other ? ["This bout is a draw"] : [nameOf(winner), " wins this bout"], { isResult: true });
  }

  /** Lets go of the board, and of its memory. */
  close(): void {
    this.#board = undefined;
    find(".bout-board").replaceChildren();
  }

  #say(words: (Node | string)[], { isResult = false } = {}): void {
    const caption = find(".caption");
    caption.replaceChildren(...words);
    caption.classList.toggle("result", isResult);
  }

  async #mount(): Promise<BoutBoard> {
    const board = await mountBoard(find(".bout-board"));
    board.runner.onBoardChange(() => this.#showGround(board.generation));
    return board;
  }

  #showGround(generation: number): void {
    const ground = this.#course[Math.min(generation, this.#course.length - 1)];
    ground.forEach((squares, side) => {
      setText(find(".ground", this.#sides[side]), count(squares));
      this.#shares[side].style.width = `${(100 * squares) / (arena.columns * arena.rows)}%`;
    });
    setText(find(".generation"), `Generation ${generation} of ${arena.generations}`);
  }
}
