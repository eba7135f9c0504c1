// The Library tab.
import { library } from "#generated/description";
import { card, cardButton } from "../common/cards.ts";
import { create, find } from "../common/dom.ts";
import type { Editor } from "../drawing/editor.ts";
import type { DrawThumbnail } from "../drawing/thumbnail.ts";
import type { Workbench } from "../drawing/workbench.ts";
import { openOnBoard, stampOnBoard } from "./show-board.ts";

export function bindLibrary(bench: Workbench, editor: Editor, drawThumbnail: DrawThumbnail): void {
  const panel = find("#library");
  const groups = library.map((group) => {
    const cards = group.entries.map(({ name, credit, about, claim, file }) => {
      const text = [
        create("h4", {}, name),
        create("p", { className: "claim" }, claim),
        create("p", {}, about, ...(credit ? [" ", create("cite", {}, credit)] : [])),
      ];
      const item = card(drawThumbnail(file), text, [
        cardButton("Open", name, () => openOnBoard(bench, editor, file, name)),
        cardButton("Stamp", name, () => stampOnBoard(editor, file)),
      ]);
      return { item, words: [group.name, name, credit, about, claim].join(" ").toLowerCase() };
    });
    const list = create("ul", { className: "cards" }, ...cards.map(({ item }) => item));
    return { section: panel.appendChild(create("section", {}, create("h3", {}, group.name), list)), cards };
  });

  const search = find<HTMLInputElement>("[type=search]", panel);
  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase().split(/\s+/);
    for (const { section, cards } of groups) {
      for (const { item, words } of cards) item.hidden = !wanted.every((word) => words.includes(word));
      section.hidden = cards.every(({ item }) => item.hidden);
    }
    find(".no-match", panel).hidden = groups.some(({ section }) => !section.hidden);
  });
}
