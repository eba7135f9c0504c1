// The mouse pointer, where the picture is all that there is.
import assert from "node:assert/strict";
import { it } from "node:test";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("the mouse pointer", ({ browser, site, embed }) => {
  const isHidden = (game) => {
    const hovered = [document, game.shadowRoot].flatMap((root) => [...root.querySelectorAll(":hover")]).at(-1);
    return getComputedStyle(hovered).cursor === "none";
  };
  const moveTo = (x, y) => browser.driver.actions().move({ x, y, duration: 0 }).perform();

  async function goesAndReturns() {
    await moveTo(300, 300);
    await browser.until(isHidden);
    // It is read during the move, as it soon goes again.
    await browser.run(`(game) => addEventListener("pointermove", () => { window.wasHidden = (${isHidden})(game); })`);
    await moveTo(340, 320);
    assert.equal(await browser.run(() => window.wasHidden), false);
  }

  for (const page of ["embed.html", "wallpaper.html"]) {
    it(`goes at rest on ${page}, and returns when it moves`, async () => {
      await browser.open(site.url(`${page}?paused`));
      await goesAndReturns();
    });
  }

  it("goes at rest in the element's fullscreen, each time, and stays outside it", async () => {
    await embed('<immigration-game paused controls style="cursor:help"></immigration-game>');
    await browser.press("Fullscreen");
    await browser.until(() => document.fullscreenElement);
    await goesAndReturns();
    await browser.press("Leave fullscreen");
    await browser.until(() => !document.fullscreenElement);
    await browser.press("Fullscreen");
    await browser.until(() => document.fullscreenElement);
    await browser.driver
      .actions()
      .move({ origin: await browser.button("Leave fullscreen") })
      .perform();
    await browser.until(isHidden);
    await browser.run(() => document.exitFullscreen());
    await browser.until((game) => getComputedStyle(game).cursor === "help");
  });
});
