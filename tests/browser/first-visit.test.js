// The first half minute on the preview page: what it says, a first press, sharing and More.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { eventually } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { boxOf, finishRound, shown } from "../support/contest.js";
import { DIST } from "../support/programs.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("a first visit", ({ browser, openFresh, chromiumOnly }) => {
  const team = () => browser.run((game) => game.team);
  const population = () => browser.run((game) => game.census.reduce((sum, count) => sum + count));
  const at = (x, y) => browser.driver.actions().move({ x, y, duration: 0 });
  const onPhone = async (test, query) => {
    await browser.emulate(320, 568, 2, true);
    test.after(() => browser.emulate(1280, 800));
    await openFresh(query);
  };
  /** A block of each of two colours, to the left and to the right. */
  const twoBlocks = () =>
    browser.run((game) => {
      const cells = new Uint8Array(game.columns * game.rows);
      for (const offset of [0, 1, game.columns, game.columns + 1]) {
        cells[30 * game.columns + 30 + offset] = 1;
        cells[31 * game.columns - 30 + offset] = 2;
      }
      game.setCells(cells);
    });

  it("says what this is on a phone's first screen, and has a picture for links", async (test) => {
    await onPhone(test, "?paused");
    assert.match(`${await shown(browser, ".tagline")}`, /screensaver.*Life/);
    assert.ok((await boxOf(browser, ".tagline")).right <= 320);
    const picture = await browser.run(() => document.querySelector('[property="og:image"]').content);
    assert.equal(readFileSync(join(DIST, picture)).toString("latin1", 6, 10), "JFIF");
  });

  it("joins the nearest colour at the first press and lands, or says that there is no room yet", async (test) => {
    const pass = await stopClock(browser, test);
    await openFresh("?paused&camera=still");
    await twoBlocks();
    await at(900, 300).click().perform();
    await pass(600);
    assert.deepEqual([await team(), (await browser.run((game) => game.census))[0]], [2, 4]);
    assert.ok((await population()) > 8);
    assert.equal(await browser.text(".toast"), "You play for Gold. Settlers have landed.");

    await openFresh("?paused&density=60&opening=soup");
    const before = await population();
    await at(900, 300).click().perform();
    await pass(600);
    assert.match(await browser.text(".toast"), /^You play for \w+\. There is no room there yet\.$/);
    assert.equal(await population(), before);
  });

  it("joins nobody for a press that closes More, or for a double click, which goes fullscreen", async (test) => {
    const pass = await stopClock(browser, test);
    await openFresh("?paused");
    await browser.press("More");
    await at(100, 300).click().perform();
    await pass(600);
    await at(200, 200).doubleClick().perform();
    await browser.until(() => document.fullscreenElement);
    await pass(600);
    assert.equal(await team(), null);
    await browser.run(() => document.exitFullscreen());
  });

  it("joins for a tap, and not for a finger that scrolls", chromiumOnly, async (test) => {
    const pass = await stopClock(browser, test);
    await onPhone(test, "?paused");
    const touch = async (...heights) => {
      const send = (type, touchPoints) => browser.devtools("Input.dispatchTouchEvent", { type, touchPoints });
      for (const [index, y] of heights.entries()) await send(index ? "touchMove" : "touchStart", [{ x: 160, y }]);
      await send("touchEnd", []);
    };
    await touch(300, 280, 260, 240, 240);
    await browser.until(() => scrollY > 0);
    await pass(600);
    assert.equal(await team(), null);
    await openFresh("?paused");
    await touch(200);
    await eventually(async () => (await pass(600)) ?? team());
  });

  it("shares through the system's sheet, copies where that fails, and keeps quiet if it is dismissed", async () => {
    await openFresh("?paused&scene=siege&seed=7&speed=9");
    const shareWith = async (failure) => {
      await browser.run((_, failure) => {
        navigator.share = async ({ url }) => {
          window.shared = url;
          if (failure) throw new DOMException("", failure);
        };
      }, failure);
      await browser.press("Share");
    };
    await shareWith("AbortError");
    const link = await browser.run(() => window.shared);
    assert.deepEqual([...new URL(link).searchParams.keys()], ["scene", "speed", "seed", "columns", "rows"]);
    assert.equal(await browser.text(".toast"), "");
    await shareWith("");
    await browser.untilText(".toast", /shared/);
    await shareWith("NotAllowedError");
    await browser.untilText(".toast", /copied/);
    assert.equal(await browser.clipboard(), link);
  });

  it("tells a player in the finale whether they won, and offers Share and another round", async () => {
    await openFresh("?paused&scene=close,maze&seed=3");
    assert.deepEqual(await shown(browser, ".finale-actions button"), []);
    await browser.run((game) => game.addEventListener("roundend", () => game.pause()));
    const { winner } = await finishRound(browser);
    await eventually(async () => `${await shown(browser, ".finale-actions button")}` === "Another round,Share");
    for (const [color, words] of [
      [winner, "You won"],
      [3 - winner, "You lost"],
    ]) {
      await browser.run((game, color) => game.setAttribute("team", color), color);
      await eventually(async () => `${await shown(browser, ".players-result")}` === words);
    }
    await browser.press("Another round");
    assert.deepEqual(await browser.run((game) => [game.currentScene, game.generation]), ["maze", 0]);
    assert.deepEqual(await shown(browser, ".finale-actions button"), []);
  });

  it("shows words, colours and scenes first under More, and the board while words are typed", async (test) => {
    await onPhone(test, "?paused");
    await browser.press("More");
    const { bottom } = await boxOf(browser, ".sheet");
    for (const part of ["#text", ".palettes", ".scene canvas"]) assert.ok((await boxOf(browser, part)).bottom < bottom);
    await browser.find("#text").sendKeys("Hi you");
    assert.deepEqual([await browser.run((game) => game.text), await shown(browser, ".scene")], ["Hi you", []]);
    await browser.run(() => document.activeElement.blur());
    assert.ok((await shown(browser, ".scene")).length > 0);
  });

  it("links to no desktop file from a site that was built without them", async () => {
    await openFresh("?paused");
    await browser.press("Download");
    assert.deepEqual(await shown(browser, ".download :is(a, summary)"), ["Mac"]);
  });

  it("has room for the whole names of eight teams at 320 px", async (test) => {
    for (const scoreboard of ["off", "on"]) {
      await onPhone(test, `?paused&scene=world&seed=1&palette=neon&scoreboard=${scoreboard}`);
      const fits = await browser.run((game) =>
        [document, game.shadowRoot]
          .flatMap((root) => [...root.querySelectorAll(".team-name")])
          .map((name) => name.scrollWidth <= name.clientWidth),
      );
      assert.deepEqual(fits, Array(8).fill(true), scoreboard);
    }
  });
});
