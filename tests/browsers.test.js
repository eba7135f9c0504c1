// The docs' table of browsers, against the features that the built files use.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { DIST, ROOT } from "./support/programs.js";

/** How to tell each feature, and the first Chrome, Firefox, Safari and iOS that have it. */
const FEATURES = [
  // Earlier versions of iOS have SIMD, but some compute it wrongly.
  [/WebAssembly/, [91, 89, 16.4, 17.2]],
  [/adoptedStyleSheets/, [73, 101, 16.4, 16.4]],
  [/@container/, [105, 110, 16, 16]],
  [/:has\(/, [105, 121, 15.4, 15.4]],
  [/\d[sld]v[hw]\b/, [108, 101, 15.4, 15.4]],
  [/\.inert\b/, [102, 112, 15.5, 15.5]],
  [/color-mix\(/, [111, 113, 16.2, 16.2]],
  [/\.to(Sorted|Reversed|Spliced)\(/, [110, 115, 16, 16]],
  [/(Object|Map)\.groupBy\(/, [117, 119, 17.4, 17.4]],
  [/Promise\.withResolvers\(/, [119, 121, 17.4, 17.4]],
  [/AbortSignal\.any\(/, [116, 124, 17.4, 17.4]],
];

function versionsFor(label) {
  const lines = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").split("\n");
  const cells = lines.find((line) => line.startsWith(`| ${label}`)).split("|");
  return cells.slice(2, -1).map(Number.parseFloat);
}

describe("the table of browsers", () => {
  const ROWS = { "its `scoreboard`": /^immigration-game.*\.js$/, "this site's pages": /\.(html|css|js)$/ };
  for (const [label, pattern] of Object.entries(ROWS)) {
    it(`names none too old for ${label}`, () => {
      const files = readdirSync(DIST).filter((file) => pattern.test(file));
      const code = files.map((file) => readFileSync(join(DIST, file), "utf8")).join();
      const versions = versionsFor(label);
      for (const [feature, needed] of FEATURES.filter(([feature]) => feature.test(code))) {
        assert.ok(
          needed.every((version, browser) => versions[browser] >= version),
          `${feature} needs ${needed}`,
        );
      }
    });
  }

  it("agrees with the element's own advice", () => {
    const [chrome, firefox, safari, ios] = versionsFor("the element");
    const script = readFileSync(join(DIST, "immigration-game.js"), "utf8");
    assert.ok(script.includes(`Chrome ${chrome}, Firefox ${firefox}, Safari ${safari}, iOS ${ios} or later`));
  });
});
