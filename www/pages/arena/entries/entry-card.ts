import type { Listed } from "#wasm/lab";
import { create } from "../../common/dom.ts";
import { nameOf, pictureOf } from "../parts.ts";
import type { Rules } from "../rules.ts";

interface Actions {
  rename(name: string): void;
  remove(): void;
}

/** One entry in the host's list. It stays in place through a rename, so that no press goes astray. */
export class EntryCard {
  readonly item: HTMLLIElement;
  readonly #name = create("input", { type: "text", dir: "auto", title: "Type to rename" });
  readonly #remark = create("p", { className: "remark" });
  readonly #remove = create("button", { type: "button", className: "small" }, "Remove");

  constructor(rules: Rules, colony: string, { rename, remove }: Actions) {
    this.#name.addEventListener("change", () => rename(this.#name.value));
    // The second press of a double click would find the next entry in this one's place.
    this.#remove.onclick = ({ detail }) => detail > 1 || remove();
    this.item = create("li", {}, pictureOf(rules, colony), create("div", {}, this.#name, this.#remark), this.#remove);
  }

  show({ entry, sharesName, sameColonyAs }: Listed, all: Listed[]): void {
    this.#name.value = entry.name;
    this.#name.ariaLabel = `Rename ${entry.name}`;
    this.#remove.ariaLabel = `Remove ${entry.name}`;
    this.#remark.replaceChildren(sharesName ? "Another entry has this name. " : "");
    if (sameColonyAs !== undefined) this.#remark.append("The same colony as ", nameOf(all[sameColonyAs].entry), ".");
  }
}
