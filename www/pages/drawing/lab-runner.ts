import type { LabEngine } from "#wasm/lab";
import { fileBytes, Runner } from "../../element/for-pages.ts";
import { isTrap } from "../../shared/wasm.ts";
import { toastError } from "../common/toast.ts";

const MOST_CELLS = 2 ** 24;

/**
 * Lets the lab's board answer to a tag. It has no referee, so there are no rounds, and no room for settlers.
 * It may be the endless plane, so files and steps go straight to its engine, which never flattens them.
 */
export class LabRunner extends Runner<LabEngine> {
  advance(generations: number): void {
    this.step(generations);
  }

  launch(): boolean {
    return false;
  }

  override step(generations: number): void {
    this.change((engine) => engine.play(generations));
  }

  override getCells(): Uint8Array {
    const { columns, rows } = this.host;
    if (columns * rows > MOST_CELLS)
      throw new RangeError(`The live cells span ${columns}x${rows}, which is over 2^24.`);
    return super.getCells();
  }

  override async toRLE(): Promise<string> {
    return this.read((engine) => engine.status().rules.edges === "endless")
      ? this.read((engine) => engine.write("rle"))
      : super.toRLE();
  }

  override async load(file: unknown): Promise<void> {
    const [bytes] = await Promise.all([fileBytes(file), this.ready]);
    for (const note of this.change((engine) => engine.loadFile(bytes))) console.warn(`immigration-game: ${note}`);
  }

  protected tick(elapsedMs: number): void {
    try {
      this.read((engine) => engine.tick(elapsedMs));
    } catch (error) {
      if (isTrap(error)) throw error;
      this.host.paused = true;
      toastError(error);
    }
  }
}
