// Gathering the entries of a tournament.
import { arena } from "#generated/description";
import type { Added, EntryList, Source } from "#wasm/lab";
import { bindActions, create, find, findAction, setText } from "../../common/dom.ts";
import { toast, toastError } from "../../common/toast.ts";
import { fragmentOf, linkToPlace, notePlace } from "../address.ts";
import { counted, nameOf } from "../parts.ts";
import type { Rules } from "../rules.ts";
import { share, tournamentFile } from "../sharing.ts";
import { bindSources, linkSource, textSource } from "../sources.ts";
import { EntryCard } from "./entry-card.ts";
import { bindInvitation } from "./invitation.ts";
import { storedList, storeList } from "./stored-list.ts";

export class EntriesView {
  readonly #section = find(".entries");
  readonly #rules: Rules;
  #list: EntryList;
  #cards: EntryCard[] = [];

  constructor(rules: Rules, startShow: (entries: string) => void) {
    this.#rules = rules;
    this.#list = new rules.EntryList();
    bindInvitation();
    bindSources(this.#section, (sources) => this.#add(sources));
    find(".pasting").addEventListener("submit", (event) => {
      event.preventDefault();
      const box = find<HTMLTextAreaElement>("#pasted");
      if (box.value.trim() && this.#add([textSource(box.value)])) box.value = "";
    });
    const start = (): void => startShow(this.#fragment);
    bindActions({ start, share: () => this.#share(), "remove-all": () => this.#removeAll() }, this.#section);
    this.#showList();
  }

  get list(): EntryList {
    return this.#list;
  }

  get count(): number {
    return this.#cards.length;
  }

  /** Shows the entries of an address, or with none the stored ones, and gives those. */
  open(inAddress: string): { entries: string; canPlay: boolean } {
    const entries = inAddress || storedList().entries;
    const isWhole = entries === this.#fragment || this.#load(entries);
    this.#showList();
    // A result without one of its entries would be a wrong one.
    return { entries, canPlay: isWhole && this.count >= 2 };
  }

  /** Says whether all of them could be read. */
  #load(entries: string): boolean {
    const stored = storedList();
    this.#list = new this.#rules.EntryList();
    this.#report();
    if (!entries) return true;
    try {
      const added = this.#list.add([linkSource(entries)]);
      if (entries === stored.entries) this.#list.setDismissed(linkSource(stored.dismissed));
      // Nobody added these, so only what went wrong is worth a word.
      this.#report({ ...added, new: 0 });
      return !added.refused.length;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  get #fragment(): string {
    return this.#rules.entriesFragment(this.#list.entries());
  }

  /** Changes the list, and its address with it. Says whether it could. */
  #change(change: () => void): boolean {
    const before = this.#fragment;
    toast("");
    try {
      change();
    } catch (error) {
      toastError(error);
      return false;
    }
    const entries = this.#fragment;
    if (entries !== before)
      storeList(before, { entries, dismissed: this.#rules.entriesFragment(this.#list.dismissed()) });
    notePlace({ view: "entries", entries });
    return true;
  }

  #add(sources: Source[]): boolean {
    const isAdded = this.#change(() => this.#report(this.#list.add(sources)));
    this.#showList();
    return isAdded;
  }

  #remove(message: string, remove: () => void): void {
    const before = this.#list.copy();
    const undo = (): void => {
      this.#change(() => {
        this.#list = before;
      });
      this.#showList();
    };
    this.#change(remove);
    this.#showList();
    toast(message, { action: ["Undo", undo] });
  }

  #removeAll(): void {
    this.#report();
    this.#remove("Removed all entries.", () => {
      this.#list = new this.#rules.EntryList();
    });
  }

  #report(added?: Added): void {
    const report = find(".report");
    report.replaceChildren();
    if (!added) return;
    const counts = [
      added.new && `Added ${counted(added.new, "entry", "entries")}.`,
      added.repeated && `${counted(added.repeated, "repeat counts", "repeats count")} once.`,
      added.dismissed && `Left out ${added.dismissed} that you removed or renamed: paste a link alone to add it again.`,
      added.refused.length && `${added.refused.length} could not go in:`,
    ].filter(Boolean);
    if (counts.length) report.append(create("p", {}, counts.join(" ")));
    const refusals = added.refused.map((refusal) => create("li", {}, nameOf(refusal), `: ${refusal.cause}.`));
    if (refusals.length) report.append(create("ul", {}, ...refusals));
  }

  #showList(): void {
    this.#cards = this.#list.listed().map(({ entry }, index) => {
      const rename = (name: string): void => {
        this.#change(() => this.#list.rename(index, name));
        this.#showNames();
      };
      const remove = (): void => {
        this.#remove(`Removed “${this.#list.listed()[index].entry.name}”.`, () => this.#list.remove(index));
        const next = this.#cards[Math.min(index, this.count - 1)];
        (next ? find("button", next.item) : this.#section).focus({ preventScroll: true });
      };
      return new EntryCard(this.#rules, entry.colony, { rename, remove });
    });
    find(".entry-list").replaceChildren(...this.#cards.map(({ item }) => item));
    this.#showNames();
    setText(
      find("#entries-title"),
      this.count ? counted(this.count, "entry", "entries") : `A tournament for 2 to ${arena.mostEntries}`,
    );
    for (const name of ["start", "share"]) findAction(name, this.#section).disabled = this.count < 2;
    findAction("remove-all", this.#section).hidden = this.count === 0;
  }

  #showNames(): void {
    this.#list.listed().forEach((listed, index, all) => {
      this.#cards[index].show(listed, all);
    });
    const { earlier } = storedList();
    const [href, hidden] = [fragmentOf({ view: "entries", entries: earlier }), !earlier || earlier === this.#fragment];
    Object.assign(find(".earlier-list"), { href, hidden });
  }

  #share(): void {
    share({
      title: "Share the tournament",
      about: "The link and the file each hold every entry, ready to play.",
      link: linkToPlace({ view: "entries", entries: this.#fragment }),
      file: tournamentFile(this.#rules, this.#list.entries()),
    });
  }
}
