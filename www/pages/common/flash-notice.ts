import type { Game } from "../../element/for-pages.ts";
import { bindActions, find } from "./dom.ts";

/** The notice outlasts the guard by this long, so that it can be read, and does not itself blink. */
const LINGERING_MS = 3000;

/** Shows the page's notice while the flash guard acts. Its button calls `allow`. */
export function bindFlashNotice({ runner }: Game, allow: () => void): void {
  const notice = find(".flash-notice");
  let timer = 0;
  const hide = (): void => {
    notice.hidden = true;
  };
  let wasGuarded = false;
  runner.onBoardChange(() => {
    if (runner.read((engine) => engine.isGuarded()) === wasGuarded) return;
    wasGuarded = !wasGuarded;
    clearTimeout(timer);
    if (wasGuarded) notice.hidden = false;
    else timer = window.setTimeout(hide, LINGERING_MS);
  });
  const answer = (): void => {
    allow();
    hide();
  };
  bindActions({ "allow-flashing": answer }, notice);
}
