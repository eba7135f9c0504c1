// Lists of cards: a picture, some text and some buttons.
import { create, find } from "./dom.ts";

const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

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

/** The part of a card's text that takes the place of the rest once it is deleted. */
export function deletionNote(): HTMLElement {
  return create("div", { className: "deletion", hidden: true });
}

/** A deleted card stays in place, so that no press goes astray, and offers to bring it back. */
export function showDeleted(item: HTMLElement, name: string, restore: () => unknown): void {
  const note = find(".deletion", item);
  const undo = create("button", { type: "button", className: "small", onclick: restore }, "Undo delete");
  note.replaceChildren(create("p", {}, `Deleted “${name}”.`), undo);
  note.hidden = false;
  item.classList.add("deleted");
  undo.focus({ preventScroll: true });
}

export function showRestored(item: HTMLElement): void {
  find(".deletion", item).hidden = true;
  item.classList.remove("deleted");
}

/** Gives a list these items. Those that it has already stay put, and so keep the focus and any press. */
export function showItems(list: HTMLElement, items: HTMLElement[]): void {
  const wanted = new Set<Element>(items);
  for (const item of [...list.children]) if (!wanted.has(item)) item.remove();
  let next = list.firstElementChild;
  for (const item of items) {
    if (item === next) next = item.nextElementSibling;
    else list.insertBefore(item, next);
  }
}

export function noteItem(text: string): HTMLLIElement {
  return create("li", { className: "note" }, text);
}

/** When something was stored, given in milliseconds since 1970. */
export function dateLine(time: number): HTMLParagraphElement {
  return create("p", {}, DATE.format(time));
}
