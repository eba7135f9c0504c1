import type { Game } from "../../element/for-pages.ts";
import { find } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import type { PageSettings } from "../common/page-settings.ts";
import { Store } from "../common/store.ts";

/** The viewer's choice about flashing, which the lab shares with the preview page. */
export function bindFlashing(game: Game, settings: PageSettings): void {
  const [store, control] = [new Store(), find<HTMLSelectElement>("#flashing")];
  const show = (choice?: string): void => {
    control.value = choice === "allow" ? "allow" : "limit";
    settings.set("own", { flashing: control.value });
  };
  const choose = (choice: string): void => {
    store.save({ flashing: choice === "allow" ? choice : undefined });
    show(choice);
  };
  show(store.load().flashing);
  control.addEventListener("change", () => choose(control.value));
  bindFlashNotice(game, () => choose("allow"));
}
