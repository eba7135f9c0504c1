import type { Game } from "../../element/for-pages.ts";
import { find } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { Store } from "../common/store.ts";

/** The viewer's choice about flashing, which the lab shares with the preview page. */
export function bindFlashing(game: Game): void {
  const [store, control] = [new Store(), find<HTMLSelectElement>("#flashing")];
  const show = (choice?: string): void => {
    game.flashing = control.value = choice === "allow" ? "allow" : "limit";
  };
  const choose = (choice: string): void => {
    store.save({ flashing: choice === "allow" ? choice : undefined });
    show(choice);
  };
  show(store.load().flashing);
  control.addEventListener("change", () => choose(control.value));
  bindFlashNotice(game, () => choose("allow"));
}
