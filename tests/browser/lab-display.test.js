// The lab on a phone, on paper and in forced colours.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { choose, goTo, liveCells, paste, touch } from "../support/lab.js";
import { useBrowser } from "../support/suite.js";

describe("the lab's display", () => {
  const { browser, openFresh } = useBrowser();
  const boxOf = (selector) =>
    browser.run((_, selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const emulateMedia = async (test, settings) => {
    test.after(() => browser.devtools("Emulation.setEmulatedMedia"));
    await browser.devtools("Emulation.setEmulatedMedia", settings);
  };

  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [740, 340],
    [1280, 720],
  ]) {
    it(`answers a tap in full, and covers neither tools nor board, at ${width}x${height}`, async (test) => {
      test.after(() => browser.emulate());
      await browser.emulate(width, height, 1, width < 1000);
      const assertClear = async (guest) => {
        const box = await boxOf(guest);
        assert.ok(box.height > 0 && box.bottom <= height && box.right <= width, `${guest} is in view`);
        for (const host of [".toolbar", ".view"])
          assert.ok(!overlap(box, await boxOf(host)), `${guest} covers ${host}`);
      };
      await openFresh("lab.html");
      await browser.run(() => localStorage.clear());
      await browser.reload();
      await browser.untilText(".toast", /Take the tour/);
      await assertClear(".toast p");
      const [board, zoom] = [await boxOf(".view"), await boxOf(".zoom")];
      assert.ok(board.height >= 180 && !overlap(board, zoom), `${board.height}`);
      await paste(browser, "x = 5, y = 5, rule = Immigration3:P5,5\n2$.ABC!");
      await browser.run(() => scrollTo(0, 0));
      await choose(browser, "tool", "ask");
      await touch(browser, "Start", [2, 1]);
      await touch(browser, "End");
      await browser.untilText(".explanation", /Column 3, row 2\. Will be born/);
      assert.equal(await liveCells(browser), "1,2=1 2,2=2 3,2=3");
      assert.equal(
        await browser.run(() => {
          const { scrollHeight, clientHeight } = document.querySelector(".explanation");
          return scrollHeight - clientHeight;
        }),
        0,
      );

      const view = await boxOf(".view");
      await browser.press("Stamp Glider");
      await browser.run(() => scrollTo(0, 0));
      assert.deepEqual(await boxOf(".view"), view);
      for (const guest of [".toast", ".selection-bar", ".play"]) await assertClear(guest);
    });
  }

  it("prints no canvas that would come out white over the board", async (test) => {
    await openFresh("lab.html");
    await emulateMedia(test, { media: "print" });
    const cornerAlphas = await browser.run(() =>
      [...document.querySelectorAll(".board > canvas")]
        .filter((canvas) => canvas.checkVisibility())
        .map((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3]),
    );
    assert.deepEqual(cornerAlphas, [255]);
  });

  it("keeps the inks, the legend and the chosen tab distinct in forced colours", async (test) => {
    await emulateMedia(test, { features: [{ name: "forced-colors", value: "active" }] });
    await openFresh("lab.html");
    const countColors = (_, selector) =>
      new Set([...document.querySelectorAll(selector)].map((part) => getComputedStyle(part).backgroundColor)).size;
    assert.equal(await browser.run(countColors, ".inks .swatch"), 8);
    assert.equal(await browser.run(countColors, ".legend i"), 8);
    assert.equal(await browser.run(countColors, "[role=tab]"), 2);
  });

  it("labels the graph's generations when it is empty, and at a trillion", async (test) => {
    await browser.beforePages(test, () => {
      const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
      Object.assign(CanvasRenderingContext2D.prototype, {
        clearRect(...box) {
          this.canvas.labels = [];
          clearRect.apply(this, box);
        },
        fillText(text, ...place) {
          if (text && this.textAlign === "center") this.canvas.labels.push(text);
          fillText.call(this, text, ...place);
        },
      });
    });
    const untilLabels = (pattern) =>
      browser.until((_, pattern) => document.querySelector(".graph canvas").labels?.join(" ").match(pattern), pattern);
    await openFresh("lab.html");
    await untilLabels("^0 2 4 6 8 10$");
    await browser.press("Open Blinker");
    await goTo(browser, 1e12);
    await untilLabels("^0 500,000,000,000$");
    await browser.press("Reset");
    await browser.set("#edges", "wrap");
    await goTo(browser, 1e12);
    await untilLabels("^999,999,990,000$");
  });
});
