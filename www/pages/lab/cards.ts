// The cards of the library, the lessons, the saved boards and the drafts.
import { create } from "../common/dom.ts";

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
