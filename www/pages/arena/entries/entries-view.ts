// Gathering the entries of a tournament.
import { arena } from "#generated/description";
import type { Added, EntryList, Source } from "#wasm/lab";
import { bindActions, create, find, findAction, setText } from "../../common/dom.ts";
import { Store } from "../../common/store.ts";
import { toast, toastError } from "../../common/toast.ts";
import { linkToPlace, notePlace, PAGE, type Place } from "../address.ts";
import { counted, nameOf } from "../parts.ts";
import type { Rules } from "../rules.ts";
import { share } from "../sharing.ts";
import { bindSources, textSource } from "../sources.ts";
import { EntryCard } from "./entry-card.ts";
import { bindInvitation } from "./invitation.ts";

export class EntriesView {
  readonly #section = find(".entries");
  readonly #rules: Rules;
  /** The list that was gathered in this browser. One that came by link never replaces it. */
  readonly #store = new Store("immigration-game.tournament.v1");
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
    const start = (): void => {
      this.#change(() => {});
      startShow(this.#fragment);
    };
    bindActions({ start, share: () => this.#share(), "remove-all": () => this.#removeAll() }, this.#section);
    this.#showList();
  }

  get list(): EntryList {
    return this.#list;
  }

  get count(): number {
    return this.#cards.length;
  }

  /** Takes the entries of an address, or else the stored ones. Says whether all of them could be read. */
  open(place: Place): boolean {
    const entries = place.entries || (this.#store.load().entries ?? "");
    if (!place.entries) notePlace({ ...place, entries });
    if (entries === this.#fragment) return true;
    this.#list = new this.#rules.EntryList();
    try {
      const added = entries ? this.#list.add([textSource(`#${entries}`)]) : undefined;
      this.#report(added && { ...added, new: 0 });
      return !added?.refused.length;
    } catch (error) {
      toastError(error);
      return false;
    } finally {
      this.#showList();
    }
  }

  get #fragment(): string {
    return this.#rules.entriesFragment(this.#list.entries());
  }

  /** Changes the list, and its address with it. Says whether it could. */
  #change(change: () => void): boolean {
    const [before, stored] = [this.#fragment, this.#store.load().entries];
    toast("");
    try {
      change();
    } catch (error) {
      toastError(error);
      return false;
    }
    const entries = this.#fragment;
    if (entries !== before && (!stored || stored === before)) this.#store.save({ entries });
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
  }

  #share(): void {
    share({
      title: "Share the tournament",
      about: "The link and the file each hold every entry, ready to play.",
      link: linkToPlace({ view: "entries", entries: this.#fragment }),
      file: {
        label: "Save the file",
        name: "tournament.txt",
        content: this.#rules.entriesFile(this.#list.entries(), PAGE),
      },
    });
  }
}
