import { find, setText } from "../common/dom.ts";
import type { Workbench } from "./workbench.ts";

/** Says what the board has come to, and when an edge first mattered. */
export function bindFate(bench: Workbench): void {
  bench.onStatus(({ fate = "Nothing has repeated yet.", edgeReport, isCatchingUp }) => {
    const findings = edgeReport ? `${fate} ${edgeReport}` : fate;
    setText(find(".fate"), isCatchingUp ? "Replaying the run to find out…" : findings);
  });
}
