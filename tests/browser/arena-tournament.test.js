import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import {
  ACORN,
  BLOCK,
  classOf,
  fragmentOf,
  GLIDER,
  PENTOMINO,
  standings,
  texts,
  transfer,
  untilStage,
} from "../support/arena.js";
import { eventually } from "../support/browser.js";
import { inEachBrowser } from "../support/suite.js";

const EXAMPLE = fragmentOf(["Glider", GLIDER], ["R-pentomino", PENTOMINO], ["Block", BLOCK], ["Acorn", ACORN]);
const EXAMPLE_TABLE = [
  ["Place", "Name", "Points", "Bouts", "Ground"],
  ["1", "R-pentomino", "6", "39", "104,426"],
  ["2", "Acorn", "4", "36", "115,758"],
  ["3", "Glider", "2", "15", "12,986"],
  ["4", "Block", "0", "0", "1,451"],
];

inEachBrowser("a tournament", ({ browser, site, openFresh }) => {
  const link = (...entries) => site.url(`arena.html#${fragmentOf(...entries)}`);
  const names = () => texts(browser, ".entry-list input");
  const paste = (text) => transfer(browser, "paste", { "text/plain": text });
  const figures = async () => (await texts(browser, ".ground")).map((text) => Number(text.replace(",", "")));
  const untilBout = (number) =>
    browser.until(
      (game, number) =>
        game.closest(".stage") && game.census[0] && game.generation === 0 && location.hash.endsWith(`at=${number}`),
      number,
    );

  it("gives the worked example's table from its link, after a reload, and as CSV", async () => {
    await openFresh(`arena.html#${EXAMPLE}`);
    for (const button of ["Start", "Skip to the results"]) await browser.press(button);
    assert.deepEqual(await standings(browser), EXAMPLE_TABLE);
    await browser.reload();
    assert.deepEqual(await standings(browser), EXAMPLE_TABLE);
    await browser.press("Export CSV");
    assert.match(
      `${await browser.downloaded(/csv$/)}`,
      /^\ufeffPlace,Name,Points,Bouts,Ground\r\n1,"R-pentomino",6,39,104426\r\n/,
    );
    assert.deepEqual(await browser.consoleLines(), []);
  });

  it("runs a class of 24 from a pasted chat to the podium, with a reload on the way", async () => {
    await openFresh("arena.html");
    await browser.press("Tournament");
    const lines = classOf(24).map((entry) => `[10:02] ${entry[0]}: here is mine (${link(entry)}).`);
    await paste([...lines, lines[3], link(["Crowd", "22o$21o!"])].join("\n"));
    await browser.untilText(".report", /^Added 24 entries. 1 repeat counts once. 1 could not go in:Crowd: 43 cells/);
    await browser.press("Start");
    const seen = [];
    for (let bout = 0; bout < 14; bout++) {
      if (bout === 5) await browser.reload();
      await untilBout(bout);
      const pair = await texts(browser, ".side h2");
      await browser.press("Next");
      const [, winner] = await browser.untilText(".caption", /^(.*) wins the match/);
      await browser.untilText(".generation", /600 of 600/);
      const [first, second] = await figures();
      assert.equal(pair[first > second ? 0 : 1], winner);
      seen.push(pair);
      await browser.press("Next");
    }
    await untilStage(browser, "podium");
    await browser.reload();
    await untilStage(browser, "podium");
    const podium = await texts(browser, ".ending bdi");
    await browser.press("See the results");
    const table = (await standings(browser)).slice(1).map(([, name]) => name);
    assert.equal(new Set(seen.slice(0, 12).flat()).size, 24);
    assert.deepEqual(
      seen.slice(12).map((pair) => pair.toSorted()),
      [table.slice(2, 4).sort(), table.slice(0, 2).sort()],
    );
    assert.deepEqual(podium, table.slice(0, 3));
  });

  it("pauses, hurries, and ends a bout at generation 600 exactly", async () => {
    await openFresh(`arena.html#${EXAMPLE}&view=replay&at=1-3-0`);
    await untilStage(browser, "replay");
    await browser.keys("h");
    await browser.untilMoving();
    await browser.keys(" ");
    assert.equal(await browser.run((game) => game.paused), true);
    await browser.press("Play");
    await browser.untilText(".caption", /^Acorn wins this bout/);
    assert.deepEqual([await browser.run((game) => game.generation), await figures()], [600, [1321, 1839]]);
  });

  it("finds a bout in the grid by keyboard, replays it, comes back, and opens it in the lab", async () => {
    await openFresh(`arena.html#${EXAMPLE}&view=results.`);
    await (await browser.button("R-pentomino against Acorn: won 9–6")).sendKeys(
      Key.ARROW_DOWN,
      Key.ARROW_UP,
      Key.ENTER,
    );
    await browser.press("Replay bout 15");
    await browser.until((game) => game.closest(".stage") && game.census[0]);
    await browser.press("Next");
    await browser.untilText(".generation", /600 of/);
    const cells = await browser.cells();
    assert.deepEqual(await figures(), [1819, 1317]);
    await browser.press("Back to the results");
    await browser.press("Open bout 15 in the lab");
    await browser.until(() => document.querySelector(".lab:not([aria-busy])") && true);
    await browser.run((game) => game.step(600));
    assert.equal(await browser.cells(), cells);
  });

  it("takes dropped files and links behind words, and renames, removes and restores entries", async () => {
    await openFresh("arena.html#view=entries");
    const files = [
      ["Sam.cells", ".O.\n..O\nOOO\n"],
      ["Sam.rle", ACORN],
      ["notes.txt", "Hello there"],
    ];
    await transfer(browser, "drop", { files });
    await browser.untilText(".report", /Added 2 entries.*notes.txt: /);
    await transfer(browser, "paste", {
      "text/plain": "Mine is here",
      "text/html": `Mine is <a href="${link(["<i>Vic</i>", BLOCK])}">here</a>`,
    });
    assert.deepEqual(await names(), ["Sam", "Sam (2)", "<i>Vic</i>"]);
    assert.match((await texts(browser, ".remark")).join(), /^Another entry has this name.*Another.*,$/);
    await browser.set('[aria-label="Rename Sam (2)"]', "Samira");
    for (const button of ["Remove Sam", "Undo"]) await browser.press(button);
    await browser.reload();
    assert.deepEqual(await names(), ["Sam", "Samira", "<i>Vic</i>"]);

    for (const button of ["Share", "Save the file", "Close", "Remove all"]) await browser.press(button);
    await transfer(browser, "drop", { files: [["tournament.txt", `${await browser.downloaded(/tournament/)}`]] });
    await eventually(async () => (await names()).length);
    assert.deepEqual(await names(), ["Sam", "Samira", "<i>Vic</i>"]);
  });

  it("remembers the list that was last changed, what was taken out of it, and the list before", async () => {
    const chat = link(["Ada", GLIDER], ["Bo", ACORN], ["Cy", BLOCK]);
    await openFresh("arena.html#view=entries");
    await paste(chat);
    await browser.press("Remove Cy");
    await browser.open(site.url(`arena.html#${EXAMPLE}`));
    await browser.open(site.url("arena.html#view=entries"));
    await paste(chat);
    await browser.untilText(".report", /Left out 1 /);
    assert.deepEqual(await names(), ["Ada", "Bo"]);

    await browser.open(site.url(`arena.html#${EXAMPLE}`));
    await browser.press("Remove Block");
    await browser.open(site.url("arena.html#view=entries"));
    assert.deepEqual(await names(), ["Glider", "R-pentomino", "Acorn"]);
    await browser.press("Open the earlier list");
    await browser.untilText("#entries-title", /^2 entries/);
  });

  it("takes 128 entries, and refuses more", async () => {
    await openFresh("arena.html#view=entries");
    await paste(link(...classOf(129)));
    await browser.untilText(".toast", /the most is 128, so none was added/);
    await paste(link(...classOf(128)));
    await browser.untilText("#entries-title", /^128 entries/);
    await browser.press("Start");
    await browser.untilText(".waiting p", /^[1-9][\d,]* of 121,920 bouts/);
    await browser.press("Close");
    await browser.button("Start");
  });

  it("gives no result for a link that has lost an entry", async () => {
    await openFresh(`arena.html#${EXAMPLE.slice(0, -5)}&view=results`);
    await browser.untilText(".report", /Acorn: cut short/);
    assert.deepEqual(await names(), ["Glider", "R-pentomino", "Block"]);
  });
});
