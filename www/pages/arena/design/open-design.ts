// The design in the box, which is stored at every change.
import type { Entry } from "#wasm/lab";
import { newId } from "../../../shared/random.ts";
import { create, download, find, findInput } from "../../common/dom.ts";
import { askBeforeLeaving } from "../../common/leaving.ts";
import type { Workbench } from "../../drawing/workbench.ts";
import { PAGE } from "../address.ts";
import type { Rules } from "../rules.ts";
import {
  type Design,
  deleteDesign,
  designOfTab,
  isSame,
  keepInTab,
  storeDesign,
  storedDesigns,
  VERSION,
} from "./design-store.ts";

const NOT_STORED = "Your work could not be stored: the browser’s storage is full or blocked.";

export class OpenDesign {
  readonly #rules: Rules;
  readonly #bench: Workbench;
  readonly #name = findInput("design-name");
  readonly #warning = find(".storage-warning");
  /** As this tab last read or wrote it. */
  #design: Design = { version: VERSION, id: newId(), name: "", saved: 0, colony: "" };
  /** Those that storage refused, by their ids. */
  readonly #unstored = new Map<string, Design>();

  constructor(rules: Rules, bench: Workbench) {
    this.#rules = rules;
    this.#bench = bench;
    const last = designOfTab() ?? storedDesigns()[0];
    if (last) this.open(last);
    bench.adjust((engine) => engine.forgetHistory());
    bench.onStatus(() => bench.isInGesture || this.#store());
    this.#name.addEventListener("input", () => this.#store());
    askBeforeLeaving(() => this.#unstored.size > 0);
  }

  get entry(): Entry {
    return { name: this.#name.value.trim(), colony: this.#rules.colonyInBox(this.#bench.game.getCells()) };
  }

  /** Goes on with a stored design. Undo stops here, or it would write another's cells over this one's. */
  open(design: Design): void {
    this.#bench.change((engine) => {
      engine.setCells(this.#rules.boxOf(design.colony).cells);
      engine.forgetHistory();
      engine.fit();
      this.#design = design;
      this.#name.value = design.name;
    });
    keepInTab(design);
  }

  /** Begins another design with these cells, under the same name. It is stored once it is changed. */
  startFrom(colony: string): void {
    this.#bench.change((engine) => {
      const { cells } = this.#rules.boxOf(colony);
      engine.setCells(cells);
      engine.fit();
      this.#design = { ...this.#design, colony: this.#rules.colonyInBox(cells), id: newId() };
    });
    keepInTab(this.#design);
  }

  /** Stores the design as it is now, and leaves that as it is. Later changes go to a copy. */
  keep(): void {
    this.#write(this.entry);
    this.#design = { ...this.#design, id: newId() };
    keepInTab(this.#design);
  }

  #store(): void {
    if (!isSame(this.entry, this.#design)) this.#write(this.entry);
  }

  #write(entry: Entry): void {
    const stored = storedDesigns();
    const own = stored.find(({ id }) => id === this.#design.id);
    // Another tab may have changed it since, and that work must stay.
    const id = own && !isSame(own, this.#design) ? newId() : this.#design.id;
    this.#design = { ...entry, version: VERSION, id, saved: Date.now() };
    keepInTab(this.#design);
    this.#unstored.delete(id);
    if (entry.colony && !stored.some((other) => other.id !== id && isSame(other, entry)))
      this.#unstored.set(id, this.#design);
    else if (own?.id === id) deleteDesign(own);
    this.#storeWhatIsLeft();
  }

  #storeWhatIsLeft(): void {
    try {
      for (const [id, design] of this.#unstored) {
        storeDesign(design);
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
