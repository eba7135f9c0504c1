import { find } from "../common/dom.ts";
import type { Editor } from "../drawing/editor.ts";
import type { Workbench } from "../drawing/workbench.ts";

/** On a narrow screen the board is far above the panels. */
export function showBoard(): void {
  find(".bench").scrollIntoView({ block: "nearest" });
  find(".board").focus({ preventScroll: true });
}

/** What a card's Open does. */
export function openOnBoard(bench: Workbench, editor: Editor, file: string, name: string): void {
  bench.game.pause();
  editor.letGo();
  if (bench.open(file, { name })) showBoard();
}

/** What a card's Stamp does. */
export function stampOnBoard(editor: Editor, file: string): void {
  editor.hold(file);
  showBoard();
}
