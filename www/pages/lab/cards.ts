// The cards of the library, the lessons and the saved boards.
import { create } from "../common/dom.ts";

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
