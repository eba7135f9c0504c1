// One saved board in the list. It stays in place through a rename and a deletion, so no press goes astray.
import { create, find } from "../common/dom.ts";
import { card, cardButton, dateLine } from "./cards.ts";
import type { SavedBoard } from "./database.ts";
import { UNTITLED } from "./label.ts";

export type CardActions = Record<"open" | "stamp" | "rename" | "delete" | "restore", (board: SavedBoard) => unknown>;

export class SavedCard {
  readonly item: HTMLLIElement;
  #board: SavedBoard;
  readonly #name = create("input", { type: "text", maxLength: 200, title: "Type to rename" });
  readonly #deletion = create("div", { className: "deletion", hidden: true });
  readonly #actions: CardActions;

  constructor(board: SavedBoard, actions: CardActions) {
    this.#board = board;
    this.#actions = actions;
    const picture = create("img", { className: "thumbnail", alt: "" });
    if (`${board.thumbnail}`.startsWith("data:image/png;")) picture.src = board.thumbnail;
    this.#name.addEventListener("change", () => {
      this.#board = { ...this.#board, name: this.#name.value.trim() || UNTITLED };
      actions.rename(this.#board);
    });
    this.item = card(
      picture,
      [this.#name, dateLine(board.saved), this.#deletion],
      [
        cardButton("Open", board.name, () => actions.open(this.#board)),
        cardButton("Stamp", board.name, () => actions.stamp(this.#board)),
        cardButton("Delete", board.name, () => actions.delete(this.#board)),
      ],
    );
    this.show(board);
  }

  get board(): SavedBoard {
    return this.#board;
  }

  get isDeleted(): boolean {
    return this.item.classList.contains("deleted");
  }

  /** Shows the board as it is stored. */
  show(board: SavedBoard): void {
    this.#board = board;
    if (document.activeElement !== this.#name) this.#name.value = board.name;
    this.#name.setAttribute("aria-label", `Rename ${board.name}`);
    for (const button of find(".card-actions", this.item).children)
      button.setAttribute("aria-label", `${button.textContent} ${board.name}`);
    this.#setDeleted(false);
  }

  /** Offers the board back, for as long as the page is open. */
  showDeleted(): void {
    const onclick = (): unknown => this.#actions.restore(this.#board);
    const undo = create("button", { type: "button", className: "small", onclick }, "Undo delete");
    this.#deletion.replaceChildren(create("p", {}, `Deleted “${this.#board.name}”.`), undo);
    this.#setDeleted(true);
    undo.focus({ preventScroll: true });
  }

  #setDeleted(isDeleted: boolean): void {
    this.item.classList.toggle("deleted", isDeleted);
    this.#deletion.hidden = !isDeleted;
  }
}
