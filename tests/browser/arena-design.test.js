import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import jsQR from "jsqr";
import { Key } from "selenium-webdriver";
import { ACORN, fragmentOf, GLIDER, standings, texts, transfer, untilStage } from "../support/arena.js";
import { eventually } from "../support/browser.js";
import { choose, liveCells, stroke, touch } from "../support/lab.js";
import { ROOT } from "../support/programs.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("designing a colony", ({ browser, site, openFresh, chromiumOnly }) => {
  const cellCount = () => browser.run((game) => game.census[0]);
  const keptNames = () => texts(browser, ".kept .card:not(.deleted) h3");
  const scanned = async () => {
    const { data, width, height } = await browser.screenshot();
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };

  it("counts the cells left, shows the spread, and plays the rivals", async () => {
    await openFresh("arena.html");
    await stroke(browser, [3, 3], [5, 3]);
    await browser.untilText(".cells-left", /^37 cells left/);
    await browser.untilText(".spread p", /takes 5 of 5,184 squares\./);
    await browser.untilText(".rival-line", /0 of 5 rivals. Next: Drifter/);
    await browser.press("R-pentomino");
    await browser.untilText(".rival-line", /2 of 5 rivals. Next: Bramble/);
    await stroke(browser, [0, 0], [23, 0], [23, 1], [10, 1]);
    await browser.untilText(".cells-left", /^3 cells too many/);
    await browser.set("#design-name", "Crowd");
    await browser.press("Share");
    await browser.untilText(".toast", /Erase 3 cells first/);
  });

  it("draws, turns, mirrors and undoes by keyboard, and the box never grows", async () => {
    await openFresh("arena.html");
    await browser.find(".board").sendKeys(Key.ENTER, ...Array(30).fill(Key.ARROW_LEFT), Key.ENTER);
    assert.equal(await liveCells(browser), "0,12=1 12,12=1");
    await browser.keys("r");
    assert.equal(await liveCells(browser), "11,0=1 11,12=1");
    await browser.keys("m");
    assert.equal(await liveCells(browser), "12,0=1 12,12=1");
    for (const _ of [1, 2]) await browser.press("Undo");
    assert.equal(await liveCells(browser), "0,12=1 12,12=1");
    assert.deepEqual(await browser.run((game) => [game.columns, game.rows]), [24, 24]);
  });

  it("keeps each design through a starter, a share, a reload and a deletion that is undone", async () => {
    await openFresh("arena.html");
    await browser.set("#design-name", "First");
    await stroke(browser, [3, 3], [6, 3]);
    await browser.press("Acorn");
    await browser.set("#design-name", "Second");
    for (const button of ["Share", "Close"]) await browser.press(button);
    await browser.set("#design-name", "Third");
    await stroke(browser, [0, 0]);
    await browser.reload();
    assert.deepEqual([await cellCount(), await keptNames()], [8, ["Third", "Second", "First"]]);
    await browser.press("Delete Second");
    assert.deepEqual(await keptNames(), ["Third", "First"]);
    await browser.press("Undo delete");
    await browser.press("Open Second");
    assert.equal(await cellCount(), 7);
    await browser.set("#design-name", "Fourth");
    assert.deepEqual(await keptNames(), ["Fourth", "Third", "Second", "First"]);
    await browser.press("Delete Fourth");

    await browser.press("Export all");
    const file = `${await browser.downloaded(/designs/)}`;
    await openFresh("arena.html");
    for (const _ of [1, 2]) await transfer(browser, "drop", { files: [["designs.txt", file]] });
    await browser.untilText(".toast", /3 designs/);
    assert.deepEqual((await keptNames()).sort(), ["First", "Second", "Third"]);
  });

  it("does not let two tabs write over each other", async () => {
    await openFresh("arena.html");
    await stroke(browser, [3, 3], [5, 3]);
    const first = await browser.driver.getWindowHandle();
    await browser.driver.switchTo().newWindow("tab");
    await browser.open(site.url("arena.html"));
    await browser.set("#design-name", "Other tab");
    await browser.driver.close();
    await browser.driver.switchTo().window(first);
    await browser.set("#design-name", "This tab");
    assert.deepEqual(await keptNames(), ["This tab", "Other tab"]);
  });

  it("says when storage refuses a design, and offers it as a file", async () => {
    await openFresh("arena.html");
    await browser.run(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await stroke(browser, [3, 3], [5, 3]);
    await browser.untilText(".storage-warning", /could not be stored/);
    await browser.press("Download");
    assert.match(`${await browser.downloaded(/unstored/)}`, /%0A3o%21$/m);
  });

  it("opens the design and the tournament that version 1 stored", async () => {
    await openFresh("arena.html");
    const stored = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/release-3/arena-storage.json`, "utf8"));
    await browser.run((_, stored) => Object.assign(localStorage, stored) && true, stored);
    await browser.reload();
    assert.deepEqual([await cellCount(), await texts(browser, "#design-name")], [7, ["Acorn 🌰"]]);
    await browser.press("Tournament");
    await browser.untilText("#entries-title", /^5 entries/);
  });

  it("takes a selection from the lab, unless it is too wide", async () => {
    await openFresh("lab.html");
    await stroke(browser, [1, 1], [26, 1]);
    await choose(browser, "tool", "select");
    await stroke(browser, [0, 0], [28, 2]);
    await browser.press("Send to the arena");
    await browser.untilText(".toast", /too wide: 26 columns/);
    await browser.press("Done");
    await stroke(browser, [0, 0], [10, 2]);
    await browser.press("Send to the arena");
    await eventually(async () => /arena.html#?$/.test(await browser.driver.getCurrentUrl()));
    await browser.reload();
    assert.deepEqual([await cellCount(), await keptNames()], [10, ["Unnamed"]]);
  });

  it("says what is wrong with a challenge that was cut short", async () => {
    await openFresh(`arena.html#${fragmentOf(["Ada", ACORN]).slice(0, -4)}`);
    await browser.untilText(".toast", /Ada.: cut short/);
  });

  it("plays a duel between two phones, by QR codes alone", chromiumOnly, async (test) => {
    await browser.emulate(390, 780, 2, true);
    test.after(() => browser.emulate());
    await openFresh("arena.html");
    await browser.press("Acorn");
    await browser.set("#design-name", "<b>Zoë</b> 陈");
    await browser.press("Share");
    const challenge = await scanned();

    await openFresh(challenge.slice(site.url().length));
    assert.equal(await browser.text(".challenge h2"), "<b>Zoë</b> 陈 challenges you");
    for (const cell of [
      [11, 10],
      [12, 10],
      [10, 11],
      [11, 11],
      [11, 12],
    ]) {
      await touch(browser, "Start", cell);
      await touch(browser, "End");
    }
    await browser.set("#design-name", "Bo");
    await browser.press("Fight");
    await untilStage(browser, "show");
    await browser.press("Skip to the results");
    const table = await standings(browser);
    await browser.press("Share");
    const result = await scanned();

    await openFresh(result.slice(site.url().length));
    assert.deepEqual(await standings(browser), table);
    assert.equal(await browser.text(".outcome h2"), "Bo wins the match, 9 bouts to 6");
    await browser.press("Answer Bo");
    await browser.untilText(".challenge h2", /^Bo challenges you/);
  });

  it("watches a fight with a rival, and comes back to the design", async () => {
    await openFresh(`arena.html#${fragmentOf(["Ada", GLIDER])}`);
    await browser.press("Acorn");
    await (await browser.until(() => document.querySelector(".rivals button:enabled"))).click();
    await browser.untilText(".side + .side h2", /Drifter/);
    await browser.reload();
    await browser.press("Close");
    await browser.button("Fight");
    assert.equal(await cellCount(), 7);
  });
});
