import { find } from "../common/dom.ts";

/** On a narrow screen the board is far above the panels. */
export function showBoard(): void {
  find(".bench").scrollIntoView({ block: "nearest" });
  find(".board").focus({ preventScroll: true });
}
