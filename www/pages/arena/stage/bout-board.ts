// The board of a bout on show. It is a saver with no referee.
import { arena } from "#generated/description";
import type { SaverEngine } from "#wasm/pages";
import { type Game, SaverRunner, soleLease } from "../../../element/for-pages.ts";
import { createGame } from "../../common/game.ts";
import { startEngine } from "../../common/saver.ts";

/** Plays up to a generation, and no further. */
export class BoutRunner extends SaverRunner<SaverEngine> {
  lastGeneration = 0;

  protected override tick(elapsedMs: number): void {
    const left = this.lastGeneration - this.read((engine) => engine.generation());
    super.tick(Math.min(elapsedMs, (1000 * left) / this.host.speed));
  }
}

export type BoutBoard = Game & { runner: BoutRunner };

/** Puts a paused, empty board in a holder. */
export async function mountBoard(holder: HTMLElement): Promise<BoutBoard> {
  const game = createGame({
    columns: `${arena.columns}`,
    rows: `${arena.rows}`,
    colors: "2",
    look: "glow",
    referee: "off",
    "on-resize": "keep",
    paused: "paused",
  });
  const runner = new BoutRunner(game, { leaseEngine: async () => soleLease(await startEngine()) });
  const board = Object.assign(game, { runner });
  holder.replaceChildren(board);
  await board.ready;
  board.clear();
  return board;
}
