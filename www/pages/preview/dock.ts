// Where the controls are: what goes in the More sheet, when that closes, and how much room the dock takes.
import { onKeyDown } from "../../shared/keys.ts";
import { find, findAll } from "../common/dom.ts";

/** As in `dock-small.css`. */
const SMALL_SCREEN = "(max-width: 42rem), (max-height: 30rem)";

export function bindDock(container: HTMLElement): void {
  const [dock, more] = [find(".dock", container), find<HTMLDetailsElement>(".more", container)];
  new ResizeObserver(() => container.style.setProperty("--dock-height", `${dock.offsetHeight}px`)).observe(dock);
  moveIntoSheetWhenSmall(dock);

  const close = (): void => {
    if (more.querySelector(":focus")) find("summary", more).focus({ preventScroll: true });
    more.open = false;
  };
  find("immigration-game", container).addEventListener("pointerdown", close);
  // In real fullscreen the browser keeps Esc, and all that the page hears is this.
  container.addEventListener("fullscreenchange", close);
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !more.open || document.querySelector("dialog[open]")) return;
    event.stopPropagation();
    close();
  };
  onKeyDown(window, closeOnEscape, { capture: true });
}

/** Each setting has one control, so on a small screen the less used ones move. */
function moveIntoSheetWhenSmall(dock: HTMLElement): void {
  const query = matchMedia(SMALL_SCREEN);
  for (const group of findAll("[data-moves-to]", dock)) {
    const [home, away] = [document.createComment(""), find(`.${group.dataset.movesTo}`, dock)];
    const place = (): void => (query.matches ? away.append(group) : home.after(group));
    group.before(home);
    query.addEventListener("change", place);
    place();
  }
}
