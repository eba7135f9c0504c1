// What people type stays text.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { pasteFile } from "../support/lab.js";
import { inEachBrowser } from "../support/suite.js";

const MARKUP = `=1+1"'><img id=planted src=x></script>$&`;

inEachBrowser("text stays text", ({ browser, site, elsewhere, openFresh }) => {
  const isClean = async () => assert.equal(await browser.run(() => document.querySelector("#planted")), null);

  it("in pattern names, errors, saved boards and the CSV", async () => {
    await openFresh("lab.html");
    await pasteFile(browser, `x = 1, y = 1, rule = <img id=planted>\no!`);
    await browser.untilText(".toast", /<img/);
    await browser.press("Dismiss");
    await pasteFile(browser, `#N ${MARKUP}\n#C ${MARKUP}\nx = 3, y = 1\n3o!`);
    await browser.press("Save");
    assert.equal(await browser.until(() => document.querySelector(".saved input")?.value), MARKUP);
    await isClean();
    await browser.press("Export CSV");
    assert.match(`${await browser.downloaded(/^[\w-]+\.csv$/)}`, /^generation[\w ,]+\r\n[\d,\r\n]+$/);
  });

  it("in links, snippets and the downloaded file", async () => {
    // A comment makes this a valid CSS colour, so the element keeps the whole text.
    const palette = `rgb(255 0 0 /*${MARKUP}*/)`;
    await openFresh(`?${new URLSearchParams({ palette, background: "red;background:url(x)", rule: MARKUP })}`);
    assert.deepEqual(await browser.run((game) => [game.palette, game.background]), [palette, ""]);
    await isClean();
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    const pages = [`${pathToFileURL(browser.keep("saver.html", await browser.downloaded(/saver/)))}`];
    await browser.press("Embed");
    const snippets = await browser.until(() => {
      const texts = [...document.querySelectorAll(".embed textarea")].map(({ value }) => value);
      return texts.every(Boolean) && texts;
    });
    for (const [index, page] of [...pages, ...snippets.map((snippet) => elsewhere.page(snippet))].entries()) {
      await browser.visit(page);
      await isClean();
      const read = () => browser.until((game) => game?.ready?.then(() => game.palette));
      assert.equal(await (index === 3 ? browser.inFrame(read) : read()), palette);
    }
  });

  it("and every page's policy refuses a script or style that got in", async () => {
    for (const page of ["", "lab.html", "embed.html", "embed-board.html", "immigration-saver.html"]) {
      await browser.open(site.url(page));
      const effects = await browser.run(() => {
        for (const [tag, textContent] of [
          ["script", "window.planted = true"],
          ["style", "body{display:none}"],
        ]) {
          document.head.append(Object.assign(document.createElement(tag), { textContent }));
        }
        return ["planted" in window, getComputedStyle(document.body).display];
      });
      assert.deepEqual(effects, [false, "block"], page);
    }
  });
});
