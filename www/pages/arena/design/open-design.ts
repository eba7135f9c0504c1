// The design in the box, which is stored at every change.
import type { Entry } from "#wasm/lab";
import { newId } from "../../../shared/random.ts";
import { findInput } from "../../common/dom.ts";
import type { Workbench } from "../../drawing/workbench.ts";
import type { Rules } from "../rules.ts";
import {
  type Design,
  deleteDesign,
  designOfTab,
  isSame,
  setDesignOfTab,
  storedDesigns,
  VERSION,
} from "./design-store.ts";
import type { DesignWriter } from "./design-writer.ts";

export class OpenDesign {
  readonly #rules: Rules;
  readonly #bench: Workbench;
  readonly #name = findInput("design-name");
  readonly #writer: DesignWriter;
  /** As this tab last read or wrote it. */
  #design: Design = { version: VERSION, id: newId(), name: "", saved: 0, colony: "" };

  constructor(rules: Rules, bench: Workbench, writer: DesignWriter) {
    this.#writer = writer;
    this.#rules = rules;
    this.#bench = bench;
    const last = designOfTab() ?? storedDesigns()[0];
    if (last) this.open(last);
    bench.adjust((engine) => engine.forgetHistory());
    bench.onStatus(() => bench.isInGesture || this.#storeIfChanged());
    this.#name.addEventListener("input", () => this.#storeIfChanged());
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
    setDesignOfTab(design);
  }

  /** Begins another design with these cells, under the same name. It is stored once it is changed. */
  startFrom(colony: string): void {
    this.#bench.change((engine) => {
      const { cells } = this.#rules.boxOf(colony);
      engine.setCells(cells);
      engine.fit();
      this.#design = { ...this.#design, colony: this.#rules.colonyInBox(cells), id: newId() };
    });
    setDesignOfTab(this.#design);
  }

  /** Stores it as it is now. */
  store({ isSent = false } = {}): void {
    const [entry, stored] = [this.entry, storedDesigns()];
    const own = stored.find(({ id }) => id === this.#design.id);
    // What was sent must stay, and so must what another tab has made of it since.
    const replaced = own && !own.isSent && isSame(own, this.#design) ? own : undefined;
    const id = own && !replaced ? newId() : this.#design.id;
    this.#design = { ...entry, version: VERSION, id, saved: Date.now(), isSent };
    setDesignOfTab(this.#design);

    // The list has no use for an empty box, or for the same design twice.
    const twin = stored.find((other) => other !== replaced && isSame(other, entry));
    if (entry.colony && !twin) this.#writer.write(this.#design);
    else if (replaced) deleteDesign(replaced);
    if (twin && isSent) this.#writer.write({ ...twin, isSent });
  }

  #storeIfChanged(): void {
    if (!isSame(this.entry, this.#design)) this.store();
  }
}
