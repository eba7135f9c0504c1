// The Learn tab: each rule as a board of its own.

import { card, cardButton } from "../common/cards.ts";
import { create, find, setText } from "../common/dom.ts";
import { mountExample } from "../common/example.ts";
import { toastError } from "../common/toast.ts";

/** A name, the rule, and the middle three rows of a 5x5 board. */
const LESSONS = [
  ["Loneliness", "A live cell with fewer than two live neighbours dies.", ".....", ".11..", "....."],
  ["Survival", "A live cell with two or three lives on, and keeps its colour.", ".2...", "..1..", "...2."],
  ["Crowding", "A live cell with more than three dies.", "..1..", ".111.", "..1.."],
  ["Birth", "An empty cell with exactly three comes alive.", ".1.1.", ".....", "..1.."],
  ["Colour", "The newborn takes the colour of most of its parents.", ".2.2.", ".....", "..1.."],
  ["A tie", "If all three differ, the middle parent decides.", "..32.", ".....", "..1.."],
];

/** The lessons start when their tab is opened. If they cannot, the next opening tries again. */
export function bindLessons(): void {
  const list = find(".lessons");
  find("#learn-tab").addEventListener("click", () => {
    if (list.childElementCount) return;
    addLessons(list).catch((error) => {
      list.replaceChildren();
      toastError(error);
    });
  });
}

async function addLessons(list: HTMLElement): Promise<void> {
  for (const [name, rule, ...rows] of LESSONS) {
    const holder = create("div", { className: "thumbnail" });
    const button = cardButton("Show", name, () => {
      const isShown = game.generation > 0;
      if (isShown) restart();
      else game.step();
      setText(button, isShown ? "Show" : "Reset");
      button.setAttribute("aria-label", `${button.textContent} ${name}`);
    });
    button.disabled = true;
    list.append(card(holder, [create("h4", {}, name), create("p", {}, rule)], [button]));
    const [game, restart] = await mountExample(holder, {
      picture: [".....", ...rows, "....."],
      marks: [[2, 2, "parent"]],
    });
    button.disabled = false;
  }
}
