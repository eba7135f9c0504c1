// Designs on their way to storage. If they cannot get there, the page says so until they do.
import { create, download, find } from "../../common/dom.ts";
import { askBeforeLeaving } from "../../common/leaving.ts";
import { PAGE } from "../address.ts";
import type { Rules } from "../rules.ts";
import { type Design, storeDesign } from "./design-store.ts";

const NOT_STORED = "Your work could not be stored: the browser’s storage is full or blocked.";

export class DesignWriter {
  readonly #rules: Rules;
  readonly #warning = find(".storage-warning");
  /** Those that storage refused, by their ids. */
  readonly #unstored = new Map<string, Design>();

  constructor(rules: Rules) {
    this.#rules = rules;
    askBeforeLeaving(() => this.#unstored.size > 0);
  }

  /** Stores a design, and tries again with any that failed before. */
  write(design: Design): void {
    this.#unstored.set(design.id, design);
    try {
      for (const [id, unstored] of this.#unstored) {
        storeDesign(unstored);
        this.#unstored.delete(id);
      }
      this.#warning.replaceChildren();
    } catch {
      // It is left in place while it holds, so that it is announced once.
      if (this.#warning.hasChildNodes()) return;
      this.#warning.append(
        create("p", {}, NOT_STORED),
        create("button", { type: "button", onclick: () => this.#download() }, "Download"),
      );
    }
  }

  #download(): void {
    download("unstored-designs.txt", this.#rules.entriesFile([...this.#unstored.values()], PAGE));
    this.#unstored.clear();
    this.#warning.replaceChildren();
  }
}
