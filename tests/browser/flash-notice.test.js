// The flash guard's notice, and the viewer's own choice.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually } from "../support/browser.js";
import { inEachBrowser } from "../support/suite.js";

const FAST = "rule=Seeds&speed=30&cell-size=20";

inEachBrowser("while the flash guard acts", ({ browser, site, openFresh }) => {
  const untilNotice = (isShown) =>
    browser.until((_, isShown) => document.querySelector(".flash-notice").hidden !== isShown, isShown);
  const choice = () => browser.run((game) => game.flashing);

  it("each page says so, whatever its address asks for, and no longer once the board has stopped", async () => {
    for (const page of ["?", "embed.html#", "immigration-saver.html?", "lab.html?density=30&"]) {
      await openFresh(`${page}${FAST}&flashing=allow`);
      await browser.run((game) => game.play());
      await untilNotice(true);
      await browser.run((game) => game.pause());
      await untilNotice(false);
      assert.equal(await choice(), "limit", page);
    }
  });

  it("a viewer can allow flashing, and take that back, for the preview page and the lab alike", async () => {
    await openFresh(`?${FAST}`);
    await browser.press("Allow flashing");
    await untilNotice(false);
    await browser.open(site.url("lab.html"));
    assert.equal(await choice(), "allow");
    await browser.set("[name=flashing]", "limit");
    await browser.open(site.url(""));
    assert.equal(await choice(), "limit");
  });

  it("that choice is remembered during a visit by link too", async () => {
    await openFresh();
    await browser.set("[name=flashing]", "allow");
    await browser.open(site.url(`?${FAST}`));
    await browser.set("[name=flashing]", "limit");
    await browser.open(site.url(""));
    assert.equal(await choice(), "limit");
  });

  it("no link, snippet or download passes that choice on", async () => {
    await openFresh();
    await browser.set("[name=flashing]", "allow");
    await browser.press("Copy link");
    await browser.untilText(".toast", /copied/);
    assert.doesNotMatch(await browser.clipboard(), /flashing/);

    for (const button of ["Download", "Save the file"]) await browser.press(button);
    const file = browser.keep("saver.html", await browser.downloaded(/\.html$/));
    await browser.press("Embed");
    for (const kind of ["tag", "iframe", "inline"]) {
      const snippet = await eventually(() => browser.find(`[data-snippet=${kind}] textarea`).getProperty("value"));
      assert.doesNotMatch(snippet.slice(0, 1000), /flashing/);
    }
    await browser.open(`${pathToFileURL(file)}`);
    assert.equal(await choice(), "limit");
  });
});
