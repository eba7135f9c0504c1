import type { LabEngine } from "#wasm/lab";
import { Runner } from "../../element/for-pages.ts";

/** Lets the lab's board answer to a tag. It has no referee, so there are no rounds, and no room for settlers. */
export class LabRunner extends Runner<LabEngine> {
  advance(generations: number): void {
    this.step(generations);
  }

  launch(): boolean {
    return false;
  }

  protected tick(elapsedMs: number): void {
    this.read((engine) => engine.tick(elapsedMs));
  }
}
