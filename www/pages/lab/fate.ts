import { find, setText } from "../common/dom.ts";
import type { Workbench } from "./workbench.ts";

/** Says what the board has come to, and when an edge first mattered. */
export function bindFate(bench: Workbench): void {
  bench.onStatus(({ fate = "Nothing has repeated yet.", edgeReport }) => {
    setText(find(".fate"), edgeReport ? `${fate} ${edgeReport}` : fate);
  });
}
