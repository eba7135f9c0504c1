import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { ACORN, fragmentOf, GLIDER } from "../support/arena.js";
import { DIST } from "../support/programs.js";
import { serve } from "../support/server.js";
import { useBrowser } from "../support/suite.js";

const read = (file) => readFileSync(`${DIST}/${file}`, "utf8");

describe("the installed app", () => {
  const { browser, site } = useBrowser();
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
        // The first check may only join one that the browser began before the release came out.
        for (let check = 0; check < 2; check++) {
          const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
          const newest = installing ?? waiting ?? active;
          while (!/activated|redundant/.test(newest.state))
            await new Promise((resolve) => newest.addEventListener("statechange", resolve));
        }
      });
    for (const [id, broken, title] of [
      ["half", true, /^Immigration/],
      ["second", false, /^second/],
      ["third", false, /^third/],
    ]) {
      site.intercept = release(id, broken);
      site.requests.length = 0;
      await update();
      assert.match(site.requests.join(), /\.wasm/, `the browser tries to install ${id}`);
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
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    await browser.downloaded(/saver/);
    await browser.open(site.url("lab.html"));
    await browser.press("Open Glider");
    assert.equal(await browser.run((game) => game.census[0]), 5);
    await browser.open(site.url(`arena.html#${fragmentOf(["Ada", ACORN], ["Bo", GLIDER])}`));
    for (const button of ["Start", "Hurry"]) await browser.press(button);
    await browser.until((game) => game.generation > 0);
  });
});

describe("on a host that redirects x.html to x", () => {
  const { browser } = useBrowser();
  const PAGES = ["index", "lab", "embed", "immigration-saver"];
  const ADDRESSES = ["", ...PAGES, ...PAGES.map((page) => `${page}.html`)];
  const untilControlled = () => browser.until(() => navigator.serviceWorker.controller?.state === "activated");

  async function startHost(test) {
    const host = await serve({ hidesHtml: true });
    test.after(host.close);
    return host;
  }

  async function assertEveryPageWorks(host) {
    for (const address of ADDRESSES) {
      await browser.open(host.url(`${address}?colors=4`));
      assert.equal(await browser.run((game) => game.census.length), 4, address);
    }
  }

  it("every page works under both addresses, online and offline", async (test) => {
    const host = await startHost(test);
    await browser.open(host.url());
    await untilControlled();
    await assertEveryPageWorks(host);
    host.close();
    await assertEveryPageWorks(host);
  });
});
