// Under a system's high-contrast theme, what is chosen and where a slider stands must still show.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { wcagContrast } from "culori";
import { pixelAt } from "../support/pictures.js";
import { useBrowser } from "../support/suite.js";

function contrast(...pixels) {
  return wcagContrast(...pixels.map(([r, g, b]) => ({ mode: "rgb", r: r / 255, g: g / 255, b: b / 255 })));
}

describe("forced colours", () => {
  const { browser, openFresh } = useBrowser();

  /** How many pixels of a control, or just round it, change by a contrast of 3 or more when something is done. */
  async function pixelsChanged(selector, action) {
    const { x, y, width, height } = await browser.run(
      (_, selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
    const before = await browser.screenshot();
    await action();
    const after = await browser.screenshot();
    let changed = 0;
    for (let down = Math.round(y) - 3; down < y + height + 3; down++) {
      for (let across = Math.round(x) - 3; across < x + width + 3; across++) {
        changed += contrast(pixelAt(before, across, down), pixelAt(after, across, down)) >= 3;
      }
    }
    return changed;
  }

  for (const scheme of ["light", "dark"]) {
    it(`show each choice and each slider's thumb, when ${scheme}`, async (test) => {
      const features = [
        { name: "forced-colors", value: "active" },
        { name: "prefers-color-scheme", value: scheme },
      ];
      await browser.devtools("Emulation.setEmulatedMedia", { features });
      test.after(() => browser.devtools("Emulation.setEmulatedMedia", { features: [] }));
      const shows = async (
        selector,
        action = () => browser.run((_, one) => document.querySelector(one).click(), selector),
      ) => {
        const changed = await pixelsChanged(selector, action);
        assert.ok(changed > 100, `${selector}: ${changed}`);
      };

      await openFresh("?paused");
      await shows("[name=palette][value=ember]");
      await shows(".team-name");
      // Only the thumb is taken away, as the track changes too when it moves.
      await shows(".slider input", () =>
        browser.run(() => document.styleSheets[0].insertRule(".slider::after { display: none }")),
      );
      await openFresh("lab.html");
      await shows("[name=tool][value=erase]");
      await shows(".inks .swatch:nth-of-type(2) input");
    });
  }
});
