// One saved board in the list. It stays in place through a rename and a deletion, so no press goes astray.

import { card, cardButton, dateLine, deletionNote, showDeleted, showRestored } from "../common/cards.ts";
import { create, find } from "../common/dom.ts";
import type { SavedBoard } from "./database.ts";
import { UNTITLED } from "./label.ts";

export type CardActions = Record<"open" | "stamp" | "rename" | "delete" | "restore", (board: SavedBoard) => unknown>;

export class SavedCard {
  readonly item: HTMLLIElement;
  #board: SavedBoard;
  readonly #name = create("input", { type: "text", maxLength: 200, title: "Type to rename" });
  readonly #actions: CardActions;

  constructor(board: SavedBoard, actions: CardActions) {
    this.#board = board;
    this.#actions = actions;
    const picture = create("img", { className: "thumbnail", alt: "" });
    if (`${board.thumbnail}`.startsWith("data:image/png;")) picture.src = board.thumbnail;
    this.#name.addEventListener("input", () => {
      this.#setBoard({ ...this.#board, name: this.#name.value.trim() || UNTITLED });
      actions.rename(this.#board);
    });
    this.#name.addEventListener("blur", () => this.#setBoard(this.#board));
    this.item = card(
      picture,
      [this.#name, dateLine(board.saved), deletionNote()],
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
    this.#setBoard(board);
    showRestored(this.item);
  }

  /** Offers the board back, for as long as the page is open. */
  showDeleted(): void {
    showDeleted(this.item, this.#board.name, () => this.#actions.restore(this.#board));
  }

  #setBoard(board: SavedBoard): void {
    this.#board = board;
    if (document.activeElement !== this.#name) this.#name.value = board.name;
    this.#name.setAttribute("aria-label", `Rename ${board.name}`);
    for (const button of find(".card-actions", this.item).children)
      button.setAttribute("aria-label", `${button.textContent} ${board.name}`);
  }
}
