import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { DIST } from "../support/programs.js";
import { useBrowser } from "../support/suite.js";

describe("the installed app", () => {
  const { browser, site } = useBrowser();
  const read = (file) => readFileSync(`${DIST}/${file}`, "utf8");
  const cacheCount = () => browser.run(async () => (await caches.keys()).length);

  it("registers no worker from an embed", async () => {
    await browser.open(site.url("embed.html"));
    await browser.untilMoving();
    assert.equal(await browser.run(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  });

  it("is installable", async () => {
    await browser.open(site.url());
    await browser.until(() => navigator.serviceWorker.controller && true);
    assert.deepEqual((await browser.devtools("Page.getInstallabilityErrors")).installabilityErrors, []);
  });

  it("takes a new release whole or not at all", async () => {
    const release = (id, broken) => (path) => {
      if (path.endsWith("service-worker.js"))
        return { body: read("service-worker.js").replace(/"id":"\w+"/, `"id":"${id}"`) };
      if (path.endsWith("index.html")) return { body: read("index.html").replace("<title>", `<title>${id} `) };
      return broken && path.endsWith(".wasm") && { status: 500 };
    };
    const update = () =>
      browser.run(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (!/activated|redundant/.test(installing.state))
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      });
    for (const [id, broken, title] of [
      ["half", true, /^Immigration/],
      ["second", false, /^second/],
      ["third", false, /^third/],
    ]) {
      site.intercept = release(id, broken);
      await update();
      await browser.reload();
      assert.match(await browser.driver.getTitle(), title);
    }
    assert.equal(await cacheCount(), 2);
  });

  it("works with the server gone", async () => {
    site.close();
    await browser.open(site.url("?colors=4"));
    await browser.untilMoving();
    await browser.run((game) => game.load("3o!"));
    await browser.press("Download");
    await browser.downloaded(/saver/);
    await browser.open(site.url("lab.html"));
    await browser.press("Open Glider");
    assert.equal(await browser.run((game) => game.census[0]), 5);
  });
});
