import assert from "node:assert/strict";
import { it } from "node:test";
import axe from "axe-core";
import { Key } from "selenium-webdriver";
import { ACORN, classOf, fragmentOf } from "../support/arena.js";
import { inEachBrowser } from "../support/suite.js";

/** A page, and the buttons that lead from one of its states to the next. */
const STATES = {
  "?paused&speed=99": ["More", "Advanced", "?", "Close", "More", "Get the code", "Close", "Get the screensaver"],
  "?paused&scoreboard=on&team=2&colors=8": [],
  "lab.html": ["Select all", "Stamp Glider", "Board", "Files", "Save", "Learn", "Tour"],
  [`arena.html#${fragmentOf(["Ada", ACORN])}`]: [
    "Glider",
    "Fight",
    "Pause",
    "Skip to the results",
    "All 15 bouts",
    "Close",
    "Share",
  ],
  [`arena.html#${fragmentOf(...classOf(3))}`]: ["Start", "Skip to the results", "Entries"],
  "embed.html?controls&speed=99": [],
  "immigration-saver.html?paused": [],
};

inEachBrowser("for everyone", ({ browser, openFresh }) => {
  async function inEveryState(check) {
    for (const [page, buttons] of Object.entries(STATES)) {
      await openFresh(page);
      await browser.run(async () => {
        document.querySelector(".lesson")?.scrollIntoView({ behavior: "instant" });
        while (document.querySelector('[data-example="twins"] .tally:empty')) await new Promise(requestAnimationFrame);
        scrollTo({ top: 0, behavior: "instant" });
        document.querySelector(".resting")?.classList.remove("resting");
      });
      for (const button of [undefined, ...buttons]) {
        if (button === "?") await browser.keys(button);
        else if (button === "Select all") await browser.find(".board").sendKeys(Key.CONTROL, "a");
        else if (button) await (await browser.button(button)).sendKeys(Key.ENTER);
        await browser.until(() => !document.getAnimations().some((animation) => animation instanceof CSSTransition));
        await check(`${page} after ${button}`);
      }
    }
  }

  it("axe finds no violation on any page or dialog", () =>
    inEveryState(async (state) => {
      await browser.driver.executeScript(`if (!window.axe) { ${axe.source} }`);
      const violations = await browser.run(async () =>
        (await window.axe.run({ preload: false })).violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`,
        ),
      );
      assert.deepEqual(violations, [], state);
    }));

  for (const [name, size] of [
    ["320 px wide", [320, 568, 2]],
    ["200% zoom", [640, 360, 2]],
  ]) {
    it(`no control is cut off at ${name}`, async (test) => {
      await browser.emulate(...size);
      test.after(() => browser.emulate());
      await inEveryState(async (state) => {
        const cutOff = await browser.run(() => {
          const { clientWidth, scrollWidth } = document.documentElement;
          const outside = [...document.querySelectorAll("button, input, select, summary, a, h1, h2, p")].filter(
            (element) => {
              const { left, right, width } = element.getBoundingClientRect();
              return width > 1 && (left < 0 || right > clientWidth);
            },
          );
          return [scrollWidth - clientWidth, outside.map(({ outerHTML }) => outerHTML.slice(0, 60))];
        });
        assert.deepEqual(cutOff, [0, []], state);
      });
    });
  }

  it("describes the board, and does not chatter while it runs", async () => {
    for (const page of ["?scoreboard=on", "lab.html?seed=1"]) {
      await openFresh(page);
      const spoken = await browser.run(async (game) => {
        const changes = [];
        for (const region of [document, game.shadowRoot].flatMap((root) => [
          ...root.querySelectorAll("[role=status], [role=alert], [aria-live], output"),
        ])) {
          new MutationObserver(() => changes.push(region.textContent)).observe(region, {
            childList: true,
            subtree: true,
            characterData: true,
          });
        }
        game.play();
        while (game.generation < 20) await new Promise(requestAnimationFrame);
        return changes;
      });
      // The lab says once that the edge has changed the outcome.
      assert.equal(spoken.length, page.startsWith("lab") ? 1 : 0, `${spoken}`);
      assert.match(await browser.run((game) => game.shadowRoot.querySelector("[role=img]").ariaLabel), /Game of Life/);
    }
  });
});
