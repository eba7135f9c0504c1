// The Library tab.
import { library } from "#generated/description";
import type { PatternFile } from "#wasm/lab";
import { create, find } from "../common/dom.ts";
import type { Editor } from "./editor.ts";
import { thumbnail } from "./thumbnail.ts";
import { toBytes, type Workbench } from "./workbench.ts";

export function cardButton(label: string, subject: string, onclick: () => unknown): HTMLButtonElement {
  const button = create("button", { type: "button", className: "small", onclick }, label);
  button.setAttribute("aria-label", `${label} ${subject}`);
  return button;
}

export function card(picture: Node, text: Node[], buttons: Node[]): HTMLLIElement {
  return create(
    "li",
    { className: "card" },
    picture,
    create("div", {}, ...text),
    create("div", { className: "card-actions" }, ...buttons),
  );
}

/** On a narrow screen the board is far above the panels. */
export function showBoard(): void {
  find(".bench").scrollIntoView({ block: "nearest" });
  find(".board").focus({ preventScroll: true });
}

export function bindLibrary(bench: Workbench, editor: Editor, Reader: typeof PatternFile): void {
  const panel = find("#library");
  const groups = library.map((group) => {
    const cards = group.entries.map(({ name, credit, about, claim, file }) => {
      const pattern = new Reader(toBytes(file));
      const picture = thumbnail(pattern.cells(), pattern.width());
      pattern.free();
      const text = [
        create("h4", {}, name),
        create("p", { className: "claim" }, claim),
        create("p", {}, about, ...(credit ? [" ", create("cite", {}, credit)] : [])),
      ];
      const act = (action: () => unknown) => (): void => {
        action();
        showBoard();
      };
      const open = (): void => {
        bench.game.pause();
        editor.letGo();
        bench.open(file, name);
      };
      const item = card(picture, text, [
        cardButton("Open", name, act(open)),
        cardButton(
          "Stamp",
          name,
          act(() => editor.hold(file)),
        ),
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
