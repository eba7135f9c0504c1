// The element as a guest on other people's pages.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { eventually, sleep } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { filesOfOneTag } from "../support/download.js";
import { footprint, watchMemories } from "../support/memory.js";
import { countWork, inEachBrowser } from "../support/suite.js";

const GAME = "<immigration-game></immigration-game>";
const WITH_FALLBACK = '<immigration-game><p id="fallback">A picture</p></immigration-game>';

inEachBrowser("one tag", ({ browser, site, elsewhere, script, embed, chromiumOnly }) => {
  const failure = () =>
    browser.until((game) =>
      game.ready?.catch(({ message }) => document.querySelector("#fallback").offsetHeight && message),
    );
  const isIdle = () =>
    eventually(async () => {
      const before = await browser.run(() => window.work);
      await sleep(400);
      return before === (await browser.run(() => window.work));
    }, "all work to stop");

  it("adds no global, stores nothing, registers no worker, and leaves keys and scrolling alone", async () => {
    await embed(`<script>window.known = Object.keys(window)</script>${GAME}<div style="height:3000px"></div>`);
    await browser.driver.actions().scroll(100, 100, 0, 120).perform();
    await browser.until(() => scrollY > 0);
    await browser.keys(Key.SPACE, "f");
    await browser.until(() => scrollY > 400);
    const traces = await browser.run(async (game) => [
      Object.keys(window).filter((key) => ![...window.known, "known"].includes(key) && !/^(ret_|se_|cdc_)/.test(key)),
      localStorage.length + document.cookie.length + (await navigator.serviceWorker.getRegistrations()).length,
      game.paused || Boolean(document.fullscreenElement),
    ]);
    assert.deepEqual(traces, [[], 0, false]);
  });

  it("has a default size that does not shift, and takes any other", async () => {
    await embed(
      `<div style="width:640px">${GAME}</div><div style="position:relative;height:200px"><immigration-game style="position:absolute;inset:0" background="transparent"></immigration-game></div>`,
    );
    const heights = await browser.run(async (game) => {
      const fresh = game.parentNode.appendChild(document.createElement("immigration-game"));
      const before = fresh.offsetHeight;
      await fresh.ready;
      return [before, ...[...document.querySelectorAll("immigration-game")].map(({ offsetHeight }) => offsetHeight)];
    });
    assert.deepEqual(heights, [360, 360, 360, 200]);
  });

  it("fetches only the files that the budget counts, with its buttons and in fullscreen", async () => {
    site.requests.length = 0;
    await embed('<immigration-game look="glow" controls style="width:600px"></immigration-game>');
    await browser.untilMoving();
    await browser.press("Pause");
    await browser.press("Fullscreen");
    await browser.press("Leave fullscreen");
    await browser.until(() => !document.fullscreenElement);
    assert.deepEqual(site.requests.map((path) => path.split("/").at(-1)).sort(), filesOfOneTag().sort());
  });

  it("fetches each part once, when a tag first asks for it", async () => {
    const parts = {
      scoreboard: ["team", "1"],
      "idle-cover": ["idle", "300"],
      stencils: ["text", "Hi"],
      shader: ["renderer", "gpu"],
    };
    await embed("<immigration-game paused></immigration-game>".repeat(2));
    for (const [part, attribute] of Object.entries(parts)) {
      site.requests.length = 0;
      await browser.run((_, attribute) => {
        for (const game of document.querySelectorAll("immigration-game")) game.setAttribute(...attribute);
      }, attribute);
      await eventually(() => site.requests.length);
      assert.match(site.requests.join(), new RegExp(`^[^,]*/immigration-game-${part}-\\w+\\.js$`));
    }
  });

  it("plays on and names the cause if a part cannot be fetched", async (test) => {
    site.intercept = (path) => path.includes("scoreboard") && { status: 404 };
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    await embed('<immigration-game scoreboard onerror="window.said = event.message"></immigration-game>');
    await browser.untilMoving();
    assert.match(await browser.until(() => window.said), /Host all the files named immigration-game\*/);
    await browser.run((game) => {
      window.said = "";
      game.speed = 20;
    });
    await browser.untilMoving();
    assert.equal(await browser.run(() => window.said), "");
  });

  it("shows its board after ten seconds if a part never comes", async (test) => {
    const pass = await stopClock(browser, test);
    site.intercept = (path) => path.includes("scoreboard") && { body: "await new Promise(() => {})" };
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    await browser.visit(elsewhere.page(`${script()}<immigration-game scoreboard></immigration-game>`));
    await browser.until((game) => game.matches(":defined"));
    await pass(10_000);
    await eventually(async () => (await pass(100)) ?? browser.run((game) => game.generation > 0));
  });

  it("fetches the wasm once for 20 elements, even with the script loaded twice", async () => {
    site.requests.length = 0;
    await browser.consoleLines();
    await embed(script().replace(".js", ".js?again") + GAME.repeat(20));
    await browser.run(() => Promise.all([...document.querySelectorAll("immigration-game")].map(({ ready }) => ready)));
    assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
    assert.deepEqual(await browser.consoleLines(), []);
  });

  it("does no work while paused, off screen, undisplayed or in a hidden tab", async (test) => {
    await browser.beforePages(test, countWork);
    await embed(`${GAME}<div style="height:9000px"></div>`);
    const ways = [
      (game, on) => game.toggleAttribute("paused", on),
      (_, on) => scrollTo(0, on ? 5000 : 0),
      (game, on) => game.toggleAttribute("hidden", on),
      (_, on) => {
        Object.defineProperty(document, "hidden", { value: on, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      },
    ];
    for (const hide of ways) {
      await browser.run(hide, true);
      await isIdle();
      await browser.run(hide, false);
      await browser.untilMoving();
    }
  });

  it("keeps running when it is moved, and starts afresh when it comes back later", async () => {
    await embed(`<immigration-game referee="off"></immigration-game><main></main>`);
    await browser.run((game) => {
      game.step(500);
      document.querySelector("main").append(game);
    });
    await browser.untilMoving();
    assert.ok(await browser.run((game) => game.generation > 500));
    await browser.run(async (game) => {
      game.remove();
      await new Promise((resolve) => setTimeout(resolve, 300));
      document.body.append(game);
      await game.ready;
    });
    await browser.untilMoving();
  });

  it("leaves memory flat over 500 add-and-remove cycles", chromiumOnly, async (test) => {
    await browser.beforePages(test, watchMemories);
    await embed("<immigration-game paused></immigration-game>");
    const cycle = async (count) => {
      await browser.run(async (_, count) => {
        for (let turn = 0; turn < count; turn++) {
          const game = document.createElement("immigration-game");
          game.toggleAttribute("controls", turn % 2);
          document.body.prepend(game);
          await game.ready;
          game.remove();
        }
        await new Promise((resolve) => setTimeout(resolve, 300));
      }, count);
      return footprint(browser);
    };
    const [before, after] = [await cycle(50), await cycle(500)];
    assert.deepEqual({ ...after, heap: after.heap - before.heap < 400_000 }, { ...before, heap: true });
  });

  it("frees the memory of a removed element that the page still holds", chromiumOnly, async (test) => {
    await browser.beforePages(test, watchMemories);
    await embed("<immigration-game paused controls></immigration-game>");
    assert.ok((await footprint(browser)).wasm > 0);
    await browser.run((game) => {
      window.kept = game;
      game.remove();
    });
    await eventually(async () => (await footprint(browser)).wasm === 0, "the memory to be freed");
  });

  it("runs under a strict CSP, and when the wasm has a wrong MIME type", async (test) => {
    site.intercept = (path) => path.endsWith(".wasm") && { headers: { "content-type": "text/plain" } };
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    const policy = `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}`;
    await browser.consoleLines();
    await embed("<immigration-game controls></immigration-game>", { "content-security-policy": policy });
    await browser.untilMoving();
    await browser.run((game) => game.load("3o!"));
    await browser.press("Pause");
    assert.deepEqual(
      (await browser.consoleLines()).filter((line) => !line.includes("favicon")),
      [],
    );
  });

  it("names the likely cause and shows its fallback when it cannot start", async (test) => {
    await browser.visit(
      elsewhere.page(script() + WITH_FALLBACK, { "content-security-policy": `script-src ${site.origin}` }),
    );
    assert.match(await failure(), /'wasm-unsafe-eval'/);
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    const faults = [
      [{ headers: { "access-control-allow-origin": "null" } }, /Access-Control-Allow-Origin/],
      [{ status: 503 }, /HTTP 503/],
      [{ body: "<!doctype html>" }, /intact wasm/],
    ];
    for (const [answer, cause] of faults) {
      site.intercept = (path) => path.endsWith(".wasm") && answer;
      await browser.visit(elsewhere.page(script() + WITH_FALLBACK));
      assert.match(await failure(), cause);
    }
    site.intercept = () => undefined;
    await browser.run(() => document.body.appendChild(document.createElement("immigration-game")).ready);
  });

  it("fills the window where an iframe forbids fullscreen", async () => {
    await browser.visit(
      elsewhere.page(
        `<iframe width="500" height="400" src="${site.page(`${script()}<immigration-game controls style="width:200px">`)}"></iframe>`,
      ),
    );
    await browser.inFrame(async () => {
      await browser.press("Fullscreen");
      await browser.until(
        (game) => game.clientWidth === 500 && game.clientHeight === 400 && !document.fullscreenElement,
      );
      await browser.press("Leave fullscreen");
      await browser.until((game) => game.clientWidth === 200);
    });
  });
});
