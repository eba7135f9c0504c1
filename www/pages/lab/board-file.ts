import { toast, toastError } from "../common/toast.ts";
import type { Workbench } from "../drawing/workbench.ts";

const LACKS_PRESENT = "The board has grown too large for any file, so a reload will go back to the start of its run.";

/** The board as a draft holds it. Writing a large one is slow, so that is done only when it has changed. */
export class BoardFile {
  readonly #bench: Workbench;
  #state?: string;
  #text = "";
  /** The count of edits at which a shortfall was last told, so that a run tells it once. */
  #toldAt?: number;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** It is empty if the board is too large for any file, which the page then says. */
  get text(): string {
    const { editCount, name, firstGeneration } = this.#bench.status;
    const state = JSON.stringify([editCount, name, firstGeneration, this.#bench.game.generation]);
    // Playing on does not mend a board whose start was too large already.
    const isHopeless = this.#text === "" && this.#toldAt === editCount;
    if (state !== this.#state && !isHopeless) [this.#state, this.#text] = [state, this.#write(editCount)];
    return this.#text;
  }

  #write(editCount: number): string {
    try {
      const { file, lacksPresent } = this.#bench.save();
      if (lacksPresent && this.#toldAt !== editCount) toast(LACKS_PRESENT, { lasting: true });
      if (lacksPresent) this.#toldAt = editCount;
      return file;
    } catch (error) {
      this.#toldAt = editCount;
      toastError(`Your work could not be stored. It is ${(error as Error).message}.`);
      return "";
    }
  }
}
