// The shader against the painter. It is slow, as the only GPU here is in software.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LOOKS } from "../support/engine.js";
import { meanDifference, renderers } from "../support/renderers.js";
import { useBrowser } from "../support/suite.js";

describe("the two renderers", () => {
  const { browser, embed } = useBrowser("chromium", { flags: ["--enable-unsafe-swiftshader"] });

  it("draw each look alike, to well under 3 levels in 255, and change no cell", async (test) => {
    test.after(() => browser.emulate(1280, 800));
    const variants = [
      "",
      'colors="8" cell-size="3" territory="off"',
      'cell-size="33" background="transparent" palette="ember"',
    ];
    for (const attributes of LOOKS.flatMap((look) => variants.map((variant) => `look="${look}" ${variant}`))) {
      await browser.emulate(480, 300);
      await embed(
        `<style>body{margin:0}</style><immigration-game paused seed="5" on-resize="keep" ${attributes} style="height:100vh">`,
      );
      await browser.run((game) => game.step(40));
      // The second screen turns the board, and gives its cells a fractional size.
      for (const [width, height, ratio] of [
        [480, 300, 1],
        [230, 410, 1.5],
      ]) {
        await browser.emulate(width, height, ratio);
        const shown = {};
        for (const renderer of ["cpu", "gpu"]) {
          await browser.run((game, renderer) => game.setAttribute("renderer", renderer), renderer);
          await browser.until(`(_, expected) => (${renderers})().join() === expected`, renderer);
          shown[renderer] = { picture: await browser.screenshot(), cells: await browser.cells() };
        }
        const difference = meanDifference(shown.cpu.picture, shown.gpu.picture);
        assert.ok(difference < 1, `${attributes} at ${width}: ${difference}`);
        assert.equal(shown.gpu.cells, shown.cpu.cells);
      }
    }
  });
});
