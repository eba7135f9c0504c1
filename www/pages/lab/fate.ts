import { find, setText } from "../common/dom.ts";
import type { Workbench } from "./workbench.ts";

/** Says what the board has come to, and when an edge first mattered. */
export function bindFate(bench: Workbench): void {
  bench.onStatus(({ fate, edgeReport, isCatchingUp, firstGeneration }) => {
    const outcome = fate ?? `Nothing has repeated ${firstGeneration ? `since generation ${firstGeneration}` : "yet"}.`;
    const findings = edgeReport ? `${outcome} ${edgeReport}` : outcome;
    setText(find(".fate"), isCatchingUp ? "Replaying the run to find out…" : findings);
  });
}
