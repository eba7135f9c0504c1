// How long a tournament takes, from Start to the first bout of its show.
import description from "../../www/generated/description.json" with { type: "json" };
import { classOf, fragmentOf } from "../support/arena.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const TURNS = 3;

/** Colonies that fill the board and never settle, which is the most work that a bout can be. */
function strongest(count) {
  const { name, colony } = description.arena.rivals.at(-1);
  return Array.from({ length: count }, (_, number) => [`${name} ${number}`, colony]);
}

async function timeTournament() {
  let [last, longestGap] = [performance.now(), 0];
  const start = last;
  document.querySelector("[data-action=start]").click();
  while (document.querySelector(".stage").dataset.shows !== "show") {
    await new Promise((resolve) => setTimeout(resolve, 5));
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  }
  return { ms: last - start, longestGap };
}

export async function benchArena(browser, site) {
  printHeading("A tournament", ["Entries", "Bouts", "Seconds", "Milliseconds a bout", "Longest wait of the page, ms"]);
  const fields = [
    ["12 soups", classOf(12)],
    ["24 soups", classOf(24)],
    ["48 soups", classOf(48)],
    ["24 of the hardest rival", strongest(24)],
  ];
  const samples = await inTurns(TURNS, fields, async ([, entries]) => {
    await browser.open(site.url(`arena.html#${fragmentOf(...entries)}`));
    return browser.run(timeTournament);
  });
  fields.forEach(([label, { length }], index) => {
    const bouts = (description.arena.bouts * length * (length - 1)) / 2;
    const [ms, gap] = ["ms", "longestGap"].map((key) => median(samples[index].map((sample) => sample[key])));
    printRow([label, bouts.toLocaleString("en"), figure(ms / 1000), figure(ms / bouts), figure(gap)]);
  });
}
