// The list of stored designs, and their way in and out.
import type { Source } from "#wasm/lab";
import { newId } from "../../../shared/random.ts";
import { card, cardButton, dateLine, deletionNote, noteItem, showDeleted, showItems } from "../../common/cards.ts";
import { bindActions, create, download, find } from "../../common/dom.ts";
import { toast } from "../../common/toast.ts";
import { PAGE } from "../address.ts";
import { counted, nameOf, pictureOf, refusalText } from "../parts.ts";
import type { Rules } from "../rules.ts";
import { bindSources } from "../sources.ts";
import { type Design, deleteDesign, isSame, onDesignsChange, storedDesigns, VERSION } from "./design-store.ts";
import type { DesignWriter } from "./design-writer.ts";

/** Links and files give a design with no name this one too. */
const UNNAMED = "Unnamed";

function keyOf(design: Design): string {
  return JSON.stringify(design);
}

export function bindDesignList(
  rules: Rules,
  writer: DesignWriter,
  section: HTMLElement,
  open: (design: Design) => void,
): void {
  /** A card stays in place for as long as its design is the same, and so keeps the focus and any press. */
  const cards = new Map<string, { design: Design; item: HTMLElement }>();
  const designCard = (design: Design): HTMLElement => {
    const name = design.name || UNNAMED;
    const restore = (): void => {
      cards.delete(keyOf(design));
      // A drawing that went on meanwhile has taken the old id again.
      writer.write({ ...design, id: newId() });
    };
    const remove = (): void => {
      showDeleted(item, name, restore);
      deleteDesign(design);
    };
    const item = card(
      pictureOf(rules, design.colony),
      [create("h3", {}, nameOf({ name })), dateLine(design.saved), deletionNote()],
      [cardButton("Open", name, () => open(design)), cardButton("Delete", name, remove)],
    );
    return item;
  };
  const show = (): void => {
    const stored = storedDesigns();
    const keys = new Set(stored.map(keyOf));
    for (const [key, { item }] of cards) if (!keys.has(key) && !item.classList.contains("deleted")) cards.delete(key);
    for (const design of stored) {
      if (!cards.has(keyOf(design))) cards.set(keyOf(design), { design, item: designCard(design) });
    }
    const items = [...cards.values()].sort((a, b) => b.design.saved - a.design.saved).map(({ item }) => item);
    showItems(find(".kept .cards"), items.length ? items : [noteItem("Whatever you draw is kept here.")]);
  };
  const exportAll = (): void => {
    const designs = storedDesigns();
    if (designs.length) download("arena-designs.txt", rules.entriesFile(designs, PAGE));
    else toast("There are no designs to export.");
  };
  bindActions({ "export-all": exportAll }, section);
  bindSources(section, (sources) => importDesigns(rules, writer, sources, open));
  onDesignsChange(show);
  show();
}

/** Stores each design that is new, and opens the first. */
function importDesigns(rules: Rules, writer: DesignWriter, sources: Source[], open: (design: Design) => void): void {
  const read = sources.map((source) => rules.readDesigns(source));
  const [known, saved] = [storedDesigns(), Date.now()];
  const designs = read
    .flatMap(({ entries }) => entries)
    .map((entry) => {
      const twin = known.find((other) => isSame({ ...other, name: other.name || UNNAMED }, entry));
      const design = twin ?? { ...entry, version: VERSION, id: newId(), saved };
      if (!twin) {
        writer.write(design);
        known.push(design);
      }
      return design;
    });
  if (designs.length) open(designs[0]);
  const refusals = read.flatMap(({ refused }) => refused.map(refusalText));
  const summary = designs.length > 1 ? [`${counted(designs.length, "design")} are in your list.`] : [];
  toast([...summary, ...refusals].join(" "), { lasting: refusals.length > 0 });
}
