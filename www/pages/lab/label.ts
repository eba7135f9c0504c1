// The board's name and credits.
import { find, findInput, setText } from "../common/dom.ts";
import type { Workbench } from "../drawing/workbench.ts";

export const UNTITLED = "Untitled";

export function bindLabel(bench: Workbench): void {
  const field = findInput("board-name");
  field.addEventListener("input", () => bench.rename(field.value.trim()));
  bench.onStatus(({ name, authors, comments }) => {
    if (field.value.trim() !== name) field.value = name;
    setText(find(".label summary"), [name || UNTITLED, ...authors].join(" · "));
    setText(find(".label p"), [...authors, ...comments].join("\n") || "No credits came with this board.");
  });
}
