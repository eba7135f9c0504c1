// The page keeps its word: what it says that it copied, saved or kept, it did.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { boxOf, finishRound, outcome, shown } from "../support/contest.js";
import { inEachBrowser } from "../support/suite.js";

const GUN = "24.A$22.A.A$12.2A6.2A12.2A$11.A3.A4.2A12.2A$2A8.A5.A3.2A$2A8.A3.A.2A4.A.A$10.A5.A7.A$11.A3.A$12.2A";
const sent = (cells) => `#board=${encodeURIComponent(`x = 0, y = 0, rule = Immigration\n${cells}!`)}`;

inEachBrowser("the page keeps its word", ({ browser, site, openFresh }) => {
  const settings = (...names) => browser.run((game, names) => names.map((name) => game[name]), names);
  const choosePalette = (name) => browser.find(`[name=palette][value=${name}]`).click();
  const type = async (name, text) => {
    await browser.find(`[name=${name}]`).click();
    await browser.run(() => document.activeElement.select());
    await browser.keys(text, Key.ENTER);
  };
  const ground = () => browser.run((game) => game.shadowRoot.querySelector(".frame").style.background);
  const copyLink = async (promise) => {
    await browser.press("Copy link");
    await browser.untilText(".toast", promise);
    return browser.clipboard();
  };
  const download = async () => {
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    return `${pathToFileURL(browser.keep("saver.html", await browser.downloaded(/\.html$/)))}`;
  };

  const ways = {
    async fullscreen() {
      await browser.press("Fullscreen");
      await browser.until(() => document.fullscreenElement);
    },
    "another cell size": () => browser.set("[name=cell-size]", 11),
    async Reset() {
      await browser.set("[name=density]", 44);
      await browser.press("Reset settings");
    },
    async "the shuffled palette"() {
      await choosePalette("shuffle");
      await browser.press("Reseed");
    },
    async "a board from the lab"() {
      await browser.open(site.url(`?paused${sent(".2A$2A$.A5$11.2B$10.2B$11.B")}`));
      await browser.until((game) => game.census[1] === 5);
    },
  };
  for (const [name, way] of Object.entries(ways)) {
    it(`a link replays the same contest after ${name}`, async (test) => {
      await openFresh("?paused");
      await browser.run((game) => game.advance(300));
      await way();
      await browser.run((game) => game.advance(30));
      const link = await copyLink(/It replays this round/);
      const original = await outcome(browser);
      await browser.run(() => document.fullscreenElement && document.exitFullscreen());
      await browser.set("[name=dominance]", 70);
      await browser.emulate(900, 700);
      test.after(() => browser.emulate());
      await browser.open(link.replace("?", "?paused&"));
      if (link.includes("#")) await browser.until((game) => game.census[1] === 5);
      assert.deepEqual(await outcome(browser), original);
    });
  }

  it("a link's message says when a change or a player has made a replay impossible", async () => {
    await openFresh("?paused");
    await browser.run((game) => game.advance(300));
    await browser.set("[name=dominance]", 80);
    await copyLink(/may end differently, as the game was changed/);
    await browser.press("Reseed");
    assert.ok(await browser.run((game) => game.advance(300) ?? game.launch({ x: 50, y: 50, color: 1 })));
    await copyLink(/may end differently, as a player/);
    await browser.run((game) => game.clear());
    await copyLink(/only the settings/);
  });

  it("a link's seed and size last for its round, and the rest for the visit; mine stay mine", async () => {
    const link = site.url("?palette=neon&colors=4&round-limit=200&seed=7&columns=60&rows=40");
    await openFresh();
    await browser.set("[name=speed]", 9);
    await browser.open(link);
    await choosePalette("paper");
    await browser.reload();
    assert.deepEqual(await settings("palette", "colors", "seed", "columns", "opening"), ["paper", 4, 7, 60, "soup"]);
    await browser.run((game) => game.advance(200));
    assert.deepEqual(await browser.run((game) => [game.seed === 7, game.columns === 60, game.colors]), [
      false,
      false,
      4,
    ]);

    await browser.open(link);
    await browser.set("[name=density]", 50);
    assert.deepEqual(await browser.run((game) => [game.seed === 7, game.columns === 60]), [false, false]);
    await browser.press("Reset settings");
    await browser.untilText(".toast", /your own settings/);
    for (const _ of ["at once", "after a reload"]) {
      assert.deepEqual(await settings("speed", "palette", "colors", "density"), [9, "paper", 3, 30]);
      assert.notDeepEqual(await settings("columns"), [60]);
      await browser.reload();
    }
  });

  it("nothing that I change during a visit by link replaces a value of mine, and a reload keeps both", async () => {
    const stored = () => browser.run(() => localStorage.getItem("immigration-game.settings.v1"));
    await openFresh();
    await browser.set("[name=speed]", 9);
    await browser.set("[type=color]", "#123456");
    const [mine, ownSettings] = [await stored(), await settings("speed", "palette", "density")];
    for (const link of ["?speed=12&palette=red,blue", "?look=atlas", sent("2A2.2B$2A2.2B")]) {
      await browser.open(site.url(link));
      if (link.includes("#")) await browser.until((game) => game.colors === 2);
      await browser.set("[name=speed]", 5);
      await browser.untilText(".toast", /lasts for the visit/);
      await browser.set("[type=color]", "#abcdef");
      assert.equal(await stored(), mine);
      await browser.set("[name=density]", 50);
      const changed = await settings("speed", "palette", "density");
      assert.match(`${changed}`, /^5,#abcdef,.*,50$/);
      await browser.reload();
      assert.deepEqual(await settings("speed", "palette", "density"), changed);
      await browser.set("[name=density]", 51);
      await browser.press("Reset settings");
      assert.deepEqual([await settings("speed", "palette", "density"), await stored()], [ownSettings, mine]);
      assert.equal(await browser.run(() => location.search + location.hash), "");
    }
  });

  it("a bookmark of a visit whose link has nothing left to say is an ordinary visit", async () => {
    await openFresh();
    await browser.set("[name=speed]", 9);
    await browser.open(site.url("?speed=12"));
    await browser.set("[name=speed]", 5);
    await browser.run(() => sessionStorage.clear());
    await browser.reload();
    await browser.set("[name=speed]", 7);
    await browser.open(site.url(""));
    assert.deepEqual(await settings("speed"), [7]);
  });

  it("a round's link opens at its start for someone who asks for less motion", async (test) => {
    await browser.preferLessMotion(test);
    await openFresh();
    assert.ok(await browser.run((game) => game.generation > 100));
    const link = await copyLink(/from its start/);
    const start = await browser.run((game) => game.reseed(game.seed) ?? game.getCells().join(""));
    await browser.open(link);
    assert.deepEqual([await settings("paused", "generation"), await browser.cells()], [[true, 0], start]);
  });

  it("a board from the lab leaves my settings safe too, and does not come back once it is left", async () => {
    await openFresh();
    await browser.set("[name=speed]", 9);
    await browser.open(site.url(sent("2A2.2B$2A2.2B")));
    await browser.until((game) => game.colors === 2);
    await browser.press("Reset settings");
    await browser.reload();
    assert.deepEqual([await settings("speed", "colors"), await browser.run(() => location.hash)], [[9, 3], ""]);
  });

  it("own colours outlast a look at another palette, and keep the ground that they began on", async () => {
    await openFresh();
    await choosePalette("paper");
    const paper = await ground();
    await browser.set("[type=color]", "#123456");
    const [mine] = await settings("palette");
    assert.deepEqual([mine.slice(0, 15), await ground()], ["#123456,#dd4400", paper]);
    await choosePalette("lagoon");
    assert.notEqual(await ground(), paper);
    await browser.reload();
    await browser.find("#own-palette").click();
    assert.deepEqual([await settings("palette"), await ground()], [[mine], paper]);
  });

  it("a value that cannot be read gets a message, and the good one stays", async () => {
    await openFresh("?paused");
    for (const button of ["More", "Advanced"]) await browser.press(button);
    for (const [name, good, bad, message] of [
      ["rule", "B36/S23", "B36/S2x", /Rule is unchanged: “B36\/S2x” is unreadable/],
      ["background", "navy", "dark blue", /Background is unchanged: “dark blue”/],
      ["seed", "42", "4e", /Seed is unchanged: that is not a number/],
    ]) {
      await type(name, good);
      await type(name, bad);
      await browser.keys(Key.TAB);
      await browser.untilText(".toast", message);
      assert.equal(await browser.find(`[name=${name}]`).getProperty("value"), good);
    }
    await browser.reload();
    assert.deepEqual(await settings("rule", "background"), ["B36/S23", "navy"]);
  });

  it("a typed seed goes into Embed and Download, and leaves its field with its round", async () => {
    await openFresh("?paused&round-limit=50");
    for (const button of ["More", "Advanced"]) await browser.press(button);
    await type("seed", "42");
    const file = await download();
    await browser.press("Embed");
    assert.match(await browser.find("[data-snippet=tag] textarea").getProperty("value"), / seed="42"/);
    await browser.press("Close");
    await browser.run((game) => game.advance(50));
    assert.equal(await browser.find("[name=seed]").getProperty("value"), "");
    await browser.open(`${file}?paused`);
    assert.deepEqual(await settings("seed"), [42]);
  });

  it("the downloaded file remembers changes to what was baked in, and a new download starts afresh", async () => {
    await openFresh("?background=navy");
    const [first, second] = [await download(), await download()];
    await browser.open(first);
    await browser.set("[name=background]", "");
    await browser.run(() => document.querySelector('[data-scene="paper"]').click());
    await browser.reload();
    assert.deepEqual(await settings("background", "palette"), ["", "paper"]);
    await browser.open(second);
    assert.deepEqual(await settings("background", "palette"), ["navy", "aurora"]);
  });

  it("the downloaded file keeps the own colours that it came with", async () => {
    await openFresh();
    await browser.set("[type=color]", "#123456");
    const mine = await settings("palette");
    await browser.open(await download());
    await browser.run(() => document.querySelector("[value=lagoon]").click());
    await browser.reload();
    assert.deepEqual(await settings("palette"), ["lagoon"]);
    await browser.run(() => document.querySelector("#own-palette").click());
    assert.deepEqual(await settings("palette"), mine);
  });

  it("a gun and a block from the lab play out", async () => {
    await openFresh(`?paused${sent(`${GUN}20$2B$2B`)}`);
    await browser.until((game) => game.census[1] === 4);
    assert.deepEqual(await browser.run((game) => game.advance(120) ?? [game.generation, game.census]), [120, [56, 4]]);
  });

  it("Space pauses after a click on Reseed, and R ends a verdict", async () => {
    await openFresh("?round-limit=100");
    await browser.press("Reseed");
    const [seed] = await settings("seed");
    await browser.keys(Key.SPACE);
    assert.deepEqual(await settings("paused", "seed"), [true, seed]);
    await finishRound(browser);
    await eventually(async () => (await shown(browser, ".finale")).length);
    await browser.keys(Key.SPACE, "r");
    await eventually(async () => (await shown(browser, ".headline")).length === 0);
  });

  it("More stays while it is typed in, in fullscreen, and Esc closes it", async (test) => {
    const pass = await stopClock(browser, test);
    await openFresh();
    await browser.press("More");
    await browser.keys(Key.ESCAPE);
    assert.equal(await browser.find(".sheet").isDisplayed(), false);
    await browser.press("Fullscreen");
    // `fullscreenchange` closes More, and fires after `fullscreenElement` is set.
    await browser.until(() => document.querySelector(".immersed"));
    for (const button of ["More", "Advanced"]) await browser.press(button);
    await browser.find("[name=teams]").sendKeys("Fr");
    await pass(3500);
    assert.equal(await browser.run(() => document.querySelector(".resting")), null);
    await browser.run(() => document.exitFullscreen());
  });

  it("no control can be pressed while the engine is on its way", async (test) => {
    await browser.beforePages(test, () => {
      const { compile } = WebAssembly;
      const arrival = new Promise((resolve) => Object.assign(window, { letEngineArrive: resolve }));
      WebAssembly.compile = (bytes) => arrival.then(() => compile(bytes));
    });
    const pressable = () =>
      browser.run(() =>
        [...document.querySelectorAll(":is(button, input, select, textarea):enabled, .dock summary")]
          .filter((control) => control.checkVisibility({ visibilityProperty: true }))
          .map((control) => control.textContent || control.outerHTML),
      );
    for (const [page, button] of [
      ["", "Embed"],
      ["immigration-saver.html", "Reseed"],
      ["lab.html", "Learn"],
    ]) {
      await browser.visit(site.url(page));
      await browser.until((game) => game.matches(":defined"));
      assert.deepEqual(await pressable(), [], page);
      await browser.run(() => window.letEngineArrive());
      await eventually(async () => (await pressable()).includes(button), `${button} on the page`);
    }
  });

  it("a failure gives its true cause, in view", async (test) => {
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    await browser.beforePages(test, () => delete Navigator.prototype.serviceWorker);
    await browser.run(async () => {
      for (const worker of await navigator.serviceWorker.getRegistrations()) await worker.unregister();
    });
    site.intercept = (path) => (path.endsWith("immigration-saver.html") ? { status: 503 } : undefined);
    await openFresh();
    await browser.press("Get the screensaver");
    await browser.press("Save the file");
    await browser.untilText(".toast", /HTTP 503/);
    const { top, bottom } = await boxOf(browser, ".toast");
    assert.ok(top > 0 && bottom < 800 && (await browser.run(() => scrollY)) > 1000);
    site.intercept = (path) => (path.endsWith(".wasm") ? { status: 503 } : undefined);
    for (const page of ["", "lab.html"]) {
      await browser.visit(site.url(page));
      await browser.untilText(".if-failed", /^The board could not start\. Could not fetch .*HTTP 503\.$/);
    }
    await browser.until(() => !document.querySelector("[aria-busy]"));
    assert.equal(await browser.find(".toolbar").isDisplayed(), false);
  });
});
