// A short tour. It points at things and blocks none of them.
import { onKeyDown } from "../../shared/keys.ts";
import { bindActions, find, findAction, setText } from "../common/dom.ts";
import { toast } from "../common/toast.ts";

const SEEN_KEY = "immigration-game.tour-offered";
/** What to point at, a title, and a few words. */
const STOPS = [
  [".view", "Draw something", "Press a cell to bring it to life, or drag to paint. Scroll or pinch to zoom."],
  [
    ".toolbar",
    "Tools and colours",
    "Choose the colour you draw in. With Select you can move, turn and copy. Undo takes back anything.",
  ],
  [".transport", "Let it run", "Run the board, or take it one generation at a time, forwards and back."],
  [
    ".outcome",
    "See what happened",
    "The graph follows each colour, and the lab says when the board dies, settles or travels.",
  ],
  [
    ".tabs",
    "Find more",
    "Open a classic pattern, change the rule, bring your own files, or learn the rules by example.",
  ],
];

export function bindTour(): void {
  const tour = find(".tour");
  const [opener, next] = [findAction("tour"), findAction("next", tour)];
  let stop = 0;
  const show = (index: number): void => {
    document.querySelector(".toured")?.classList.remove("toured");
    stop = index;
    tour.hidden = index >= STOPS.length;
    if (tour.hidden) {
      opener.focus();
      return;
    }
    const [selector, title, words] = STOPS[index];
    find(selector).classList.add("toured");
    find(selector).scrollIntoView({ block: "nearest" });
    setText(find("h2", tour), title);
    setText(find("p", tour), words);
    setText(find(".note", tour), `${index + 1} of ${STOPS.length}`);
    setText(next, index + 1 < STOPS.length ? "Next" : "Finish");
    next.focus({ preventScroll: true });
  };
  opener.addEventListener("click", () => show(0));
  bindActions({ next: () => show(stop + 1), skip: () => show(STOPS.length) }, tour);
  onKeyDown(tour, ({ key }) => key === "Escape" && show(STOPS.length));
  if (isFirstVisit()) toast("New here?", { action: ["Take the tour", () => show(0)] });
}

function isFirstVisit(): boolean {
  try {
    const isFirst = !localStorage.getItem(SEEN_KEY);
    localStorage.setItem(SEEN_KEY, "yes");
    return isFirst;
  } catch {
    return false;
  }
}
