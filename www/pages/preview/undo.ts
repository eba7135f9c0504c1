// The way back from a choice that replaces several settings at once, as a scene does.
import { toast } from "../common/toast.ts";

export class Undo {
  /** Each goes back to settings that the viewer had made. The last is the latest. */
  #steps: (() => void)[] = [];
  /** The settings that the last choice replaced, unless the viewer has changed anything since. */
  #lastReplaced?: string;

  /** Call it before such a choice. Scenes that are tried in a row make one step. */
  addStep(names: string[], goBack: () => void): void {
    if (this.#lastReplaced !== `${names}`) this.#steps.push(goBack);
    this.#lastReplaced = `${names}`;
  }

  /** Says that the viewer has changed a setting, so that the next such choice is a step of its own. */
  endStep(): void {
    this.#lastReplaced = undefined;
  }

  /** Shows a message, with Undo if there is a step to take back. */
  offer(message: string): void {
    toast(message, { action: this.#steps.length ? ["Undo", () => this.#undo()] : undefined });
  }

  clear(): void {
    this.#steps = [];
    this.endStep();
  }

  #undo(): void {
    this.#steps.pop()?.();
    this.endStep();
    this.offer("Your settings are back.");
  }
}
