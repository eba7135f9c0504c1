// Entries and tournaments, as people send them and read them.
import { createHash } from "node:crypto";

export const [PENTOMINO, ACORN, GLIDER, BLOCK] = ["b2o$2o$bo!", "bo$3bo$2o2b3o!", "bo$2bo$3o!", "2o$2o!"];

/** What follows the `#` of a link to some entries, each given as its name and its cells. */
export function fragmentOf(...entries) {
  return entries.map(([name, cells]) => `entry=${encodeURIComponent(`#N ${name}\n${cells}`)}`).join("&");
}

/** So many entries, each a soup of 6x6 that its number fixes. */
export function classOf(count) {
  return Array.from({ length: count }, (_, number) => {
    const bytes = createHash("sha512").update(`${number}`).digest().subarray(0, 36);
    const rows = [...bytes]
      .map((byte) => (byte < 128 ? "o" : "b"))
      .join("")
      .match(/.{6}/g);
    return [`Pupil ${number + 1}`, `${rows.join("$")}!`];
  });
}

/** Waits for the table Standings, and gives the text of its cells. */
export function standings(browser) {
  return browser.until(() => {
    const table = document.querySelector(".standings");
    return (
      table.getClientRects().length && [...table.rows].map(({ cells }) => [...cells].map((cell) => cell.textContent))
    );
  });
}

/** Waits until the stage shows `waiting`, `show`, `podium` or `replay`. */
export function untilStage(browser, state) {
  return browser.until(
    (_, state) => document.querySelector(`.stage:not([hidden])[data-shows=${state}]`) && true,
    state,
  );
}

export function texts(browser, selector) {
  return browser.run(
    (_, selector) => [...document.querySelectorAll(selector)].map((one) => one.value || one.textContent),
    selector,
  );
}

/** Drops or pastes files, each given as its name and its text, or texts by their types. */
export function transfer(browser, type, { files = [], ...texts }) {
  return browser.run(
    (_, type, files, texts) => {
      const data = { files: files.map(([name, text]) => new File([text], name)), getData: (kind) => texts[kind] ?? "" };
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    type,
    files,
    texts,
  );
}
