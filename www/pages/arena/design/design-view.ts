// Designing a colony, perhaps in answer to a challenge.
import { arena } from "#generated/description";
import type { Entry } from "#wasm/lab";
import { bindActions, create, fileName, find, setText } from "../../common/dom.ts";
import { toast } from "../../common/toast.ts";
import { toBytes, type Workbench } from "../../drawing/workbench.ts";
import { linkToPlace, notePlace, type Place, parameter } from "../address.ts";
import { counted, nameOf, pictureOf, refusalText } from "../parts.ts";
import type { Rules } from "../rules.ts";
import { share } from "../sharing.ts";
import { linkSource } from "../sources.ts";
import { bindDesignList } from "./design-list.ts";
import { isSame } from "./design-store.ts";
import { DesignWriter } from "./design-writer.ts";
import { OpenDesign } from "./open-design.ts";
import { Trial } from "./trial.ts";

/** A colony may fight before it has a name. */
const STAND_IN_NAME = "Newcomer";

export class DesignView {
  readonly #section = find(".design");
  readonly #rules: Rules;
  readonly #bench: Workbench;
  readonly #startShow: (entries: string) => void;
  readonly #design: OpenDesign;
  readonly #trial: Trial;
  #challenger?: Entry;
  #shownColony?: string;

  constructor(rules: Rules, bench: Workbench, startShow: (entries: string) => void) {
    this.#rules = rules;
    this.#bench = bench;
    this.#startShow = startShow;
    const writer = new DesignWriter(rules);
    this.#design = new OpenDesign(rules, bench, writer);
    this.#trial = new Trial(rules, (rival) => this.#fight(rival));
    bindDesignList(rules, writer, this.#section, (design) => this.#replace(() => this.#design.open(design)));
    for (const { name, colony } of arena.starters) {
      const onclick = (): void => this.#replace(() => this.#design.startFrom(colony));
      const button = create("button", { type: "button", onclick }, pictureOf(rules, colony), create("span", {}, name));
      find(".starters").append(create("li", {}, button));
    }
    bindActions(
      { new: () => this.#design.startFrom(""), fight: () => this.#challenger && this.#answer(this.#challenger) },
      this.#section,
    );
    find(".naming").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#share();
    });
    bench.onDraw(() => this.#followCells());
    bench.onStatus(() => this.#followCells());
    bench.publish();
  }

  open({ entries }: Place): void {
    this.#showChallenge(entries);
    const sent = parameter("design");
    if (sent === null) return;
    // From here on a reload should bring back the work, not the link.
    notePlace({ view: "design", entries });
    try {
      this.#design.startFrom(this.#rules.colonyInFile(toBytes(sent)));
      this.#design.store();
    } catch (error) {
      toast(`This design cannot be opened: ${(error as Error).message}.`, { lasting: true });
    }
  }

  #showChallenge(entries: string): void {
    const list = new this.#rules.EntryList();
    const [refusal] = entries ? list.add([linkSource(entries)]).refused : [];
    if (refusal) toast(`This challenge cannot be opened. ${refusalText(refusal)}`, { lasting: true });
    [this.#challenger] = list.entries();
    const panel = find(".challenge");
    panel.hidden = !this.#challenger;
    if (!this.#challenger) return;
    find(".picture", panel).replaceChildren(pictureOf(this.#rules, this.#challenger.colony, 1));
    find("h2", panel).replaceChildren(nameOf(this.#challenger), " challenges you");
  }

  /** On a narrow screen the box is far above the lists. */
  #replace(change: () => void): void {
    change();
    find(".box").scrollIntoView({ block: "nearest" });
  }

  get #cellsLeft(): number {
    return arena.mostCells - this.#bench.game.census[0];
  }

  #followCells(): void {
    const { colony } = this.#design.entry;
    if (colony === this.#shownColony) return;
    this.#shownColony = colony;
    const [left, line] = [this.#cellsLeft, find(".cells-left")];
    setText(line, left < 0 ? `${counted(-left, "cell")} too many` : `${counted(left, "cell")} left`);
    line.classList.toggle("too-many", left < 0);
    this.#trial.show(colony, !this.#fault);
  }

  /** Why the colony may not play. */
  get #fault(): string | undefined {
    const left = this.#cellsLeft;
    if (left < 0) return `Erase ${counted(-left, "cell")} first: a colony has at most ${arena.mostCells}.`;
    return left === arena.mostCells ? "Draw some cells first." : undefined;
  }

  /** Gives the entry if it may play, and otherwise says why not. */
  #checkedEntry(): Entry | undefined {
    const [fault, { name, colony }] = [this.#fault, this.#design.entry];
    if (fault) toast(fault);
    return fault ? undefined : { name: name || STAND_IN_NAME, colony };
  }

  #answer(challenger: Entry): void {
    if (!this.#fault) this.#design.store({ isSent: true });
    this.#fight(challenger);
  }

  #fight(opponent: Entry): void {
    const entry = this.#checkedEntry();
    if (!entry) return;
    if (isSame(entry, opponent)) toast("That is the very same entry, and it would draw with itself. Change it first.");
    else this.#startShow(this.#rules.entriesFragment([entry, opponent]));
  }

  #share(): void {
    const entry = this.#checkedEntry();
    if (!entry) return;
    this.#design.store({ isSent: true });
    // Otherwise the browser may clear the designs when its disk fills.
    navigator.storage?.persist?.().catch(() => {});
    share({
      title: "Share your colony",
      about: "Send it to a friend as a challenge, or to the host of a tournament as your entry.",
      link: linkToPlace({ view: "design", entries: this.#rules.entriesFragment([entry]) }),
      file: { label: "Save as RLE", name: fileName(entry.name, "rle"), content: this.#rules.entryFile(entry) },
    });
  }
}
