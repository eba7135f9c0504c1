// Seeded damage to links, stored data and the file of saved boards. `make fuzz` runs more of it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fixture } from "../support/fixtures.js";
import { useBrowser } from "../support/suite.js";

const CASES = Number(process.env.FUZZ_CASES ?? 12);
const PIECES = [
  "",
  "null",
  "[]",
  "{}",
  '"',
  "-1",
  "1e999",
  "%",
  "%00",
  "%F0%9F",
  "&",
  "=",
  "__proto__",
  "é",
  "99999999999",
  "\\",
  ",",
];
const ODD_VALUES = [null, 0, -1, 1e300, "", "x", [], {}, true, "x = 1\n9999999999o!"];

let state = 1970;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

function damaged(text) {
  const start = below(text.length);
  const once = text.slice(0, start) + PIECES[below(PIECES.length)] + text.slice(start + below(6));
  return below(2) ? damaged(once) : once;
}

/** Still JSON, with some values of the wrong kind. */
function mistyped(json) {
  return JSON.stringify(
    JSON.parse(json, (key, value) => (key && below(8) === 0 ? ODD_VALUES[below(ODD_VALUES.length)] : value)),
  );
}

describe("damaged input never stops a page", () => {
  const { browser, site, openFresh } = useBrowser();
  const links = JSON.parse(fixture("links.json"));
  const eitherWay = (json, turn) => (turn % 2 ? damaged(json) : mistyped(json));
  const isWell = async (input) => {
    const { played, counted, census } = await browser.run((game) => {
      const start = game.generation;
      game.step();
      const counts = Array(game.colors + 1).fill(0);
      for (const color of game.getCells()) counts[color]++;
      return { played: game.generation - start, counted: counts.slice(1), census: game.census };
    });
    assert.deepEqual([played, counted], [1, census], input);
    assert.deepEqual(
      (await browser.consoleLines()).filter((line) => line.includes("Uncaught")),
      [],
      input,
    );
  };

  it("links and stored settings", async () => {
    await openFresh();
    for (let turn = 0; turn < CASES; turn++) {
      const [stored, query] = [eitherWay(fixture("settings.json"), turn), damaged(links.round.slice(1))];
      await browser.run((_, stored) => localStorage.setItem("immigration-game.settings.v1", stored), stored);
      await browser.open(site.url(turn % 3 ? `?paused&${query}` : `?paused#${damaged(links.saver.slice(1))}`));
      await isWell(stored + query);
    }
  });

  it("the lab's links, drafts, records and imports", async () => {
    await openFresh("lab.html");
    for (let turn = 0; turn < CASES; turn++) {
      const [draft, archive] = [eitherWay(fixture("draft.json"), turn), eitherWay(fixture("boards.json"), turn)];
      await browser.visit(site.page(""));
      await browser.run(
        async (_, draft, record) => {
          sessionStorage.setItem("immigration-game.draft.v1", draft);
          const database = await new Promise((resolve) =>
            Object.assign(indexedDB.open("immigration-game"), { onsuccess: ({ target }) => resolve(target.result) }),
          );
          const transaction = database.transaction("boards", "readwrite");
          transaction.objectStore("boards").put({ ...JSON.parse(record), id: "damaged" });
          await new Promise((resolve) => transaction.addEventListener("complete", resolve));
          database.close();
        },
        draft,
        mistyped(fixture("draft.json")),
      );
      await browser.open(site.url(`lab.html${turn % 2 ? "" : `#${damaged(links.lab.split("#")[1])}`}`));
      await browser.run(() => document.querySelector(".toast").replaceChildren());
      await browser.find("#boards-file").sendKeys(browser.keep("boards.json", archive));
      await browser.untilText(".toast", /./);
      await isWell(draft + archive);
    }
  });
});
