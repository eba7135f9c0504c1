// The sheet that Download opens, on a site that has the desktop's files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { shown } from "../support/contest.js";
import { Desktop, DOWNLOAD } from "../support/desktop.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("Download", ({ browser, openFresh }) => {
  const openAs = async (test, userAgent, query) => {
    await browser.beforePages(
      test,
      (value) => Object.defineProperty(navigator, "userAgent", { value, configurable: true }),
      userAgent,
    );
    await openFresh(query);
    await browser.press("Download");
  };

  it("has the visitor's system first and open, and says that the .scr is unsigned", async (test) => {
    for (const [userAgent, system] of [
      ["Mozilla/5.0 (X11; Linux x86_64)", "Linux"],
      ["Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", "Mac"],
      ["Mozilla/5.0 (Windows NT 10.0; Win64; x64)", "Windows"],
    ]) {
      await openAs(test, userAgent, "?paused");
      assert.deepEqual(
        [(await shown(browser, ".download summary"))[0], await shown(browser, ".download details[open] summary")],
        [system, [system]],
      );
    }
    assert.match(`${await shown(browser, ".download li")}`, /unsigned/);
    await browser.press("Immigration.scr");
    assert.ok((await browser.downloaded(/\.scr$/)).equals(readFileSync(join(DOWNLOAD, "Immigration.scr"))));
    const isThere = () =>
      Promise.all([...document.querySelectorAll(".download a")].map(async ({ href }) => (await fetch(href)).ok));
    assert.deepEqual(await browser.run(isThere), [true, true, true, true]);
  });

  it("gives a command that saves the visitor's scenes and choices, with no seed or size", async (test) => {
    await openAs(test, "X11", "?paused&scene=frontier,maze&seed=7&columns=50&speed=9&text=It's $(on) %26 `off`");
    await browser.press("Copy the command");
    const desktop = new Desktop(test);
    desktop.env.PATH = `${desktop.home}:${desktop.env.PATH}`;
    desktop.run("sh", ["-c", await browser.clipboard()]);
    assert.equal(
      readFileSync(join(desktop.home, ".config/immigration/settings.toml"), "utf8"),
      `version = 1\nscene = "frontier,maze"\nspeed = "9"\ntext = "It's $(on) & \`off\`"\n`,
    );
  });
});
