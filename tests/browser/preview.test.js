// index.html
import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import description from "../../www/generated/description.json" with { type: "json" };
import { eventually } from "../support/browser.js";
import { boxOf, shown } from "../support/contest.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("the preview page", ({ browser, site, openFresh, chromiumOnly }) => {
  const stored = () =>
    browser.run(() => {
      const { "last-scene": _, ...settings } =
        JSON.parse(localStorage.getItem("immigration-game.settings.v1"))?.values ?? {};
      return settings;
    });
  const setAll = async (values) => {
    for (const [name, value] of Object.entries(values)) await browser.set(`[name=${name}]`, value);
  };

  it("offers one choice of how rounds end, in minutes at any speed, and remembers it in generations", async () => {
    await openFresh("?paused");
    const chosen = () => browser.find("#ending").getProperty("value");
    assert.equal(await chosen(), "With the scene");
    await browser.set("#ending", "Within 2 minutes");
    await browser.reload();
    await browser.press("Next scene");
    assert.equal(await chosen(), "Within 2 minutes");
    await setAll({ speed: 60 });
    const length = await browser.run((game) => [game.roundLength, game.roundLimit]);
    assert.deepEqual([await chosen(), length], ["Within 30 seconds", [1800, 1800]]);
    await setAll({ dominance: 70 });
    assert.equal(await chosen(), "As in Advanced");
    await browser.set("#ending", "Never");
    assert.deepEqual(await stored(), { speed: "60", referee: "off" });
    await browser.set("#ending", "With the scene");
    assert.deepEqual(await stored(), { speed: "60" });
  });

  it("says why a control has no effect, for as long as it has none", async () => {
    await openFresh("?paused");
    await browser.set("#ending", "Never");
    assert.equal(await browser.text("#dominance-note"), "The referee is off.");
    await browser.set("#ending", "With the scene");
    assert.equal(await browser.text("#dominance-note"), "");
    await setAll({ text: "Hi", density: 50 });
    assert.deepEqual(await browser.run((game) => [game.currentScene, game.text]), ["maze", "Hi"]);
    await browser.open(site.url("?paused&scene=frontier"));
    await setAll({ density: 51 });
    await browser.untilText(".toast", /density changes nothing.*your words/);
  });

  it("takes a link with a seed and no opening for an unpaced soup, whatever is stored", async () => {
    await openFresh();
    await browser.set("[name=opening]", "spiral");
    for (const [query, expected] of [
      ["?seed=8", ["soup", 0]],
      ["?seed=8&round-length=900", ["soup", 900]],
      ["?seed=8&opening=mirror", ["mirror", 3600]],
      ["", ["spiral", 3600]],
    ]) {
      await browser.open(site.url(query));
      assert.deepEqual(await browser.run((game) => [game.opening, game.roundLength]), expected);
    }
  });

  it("has a control for every setting, and asks nothing of another origin", async () => {
    await openFresh();
    const names = await browser.run(() => [
      ...new Set([...document.querySelectorAll(".dock [name]")].map(({ name }) => name)),
    ]);
    assert.deepEqual(
      names.sort(),
      description.settings
        .map(({ name }) => name)
        .filter((name) => !/columns|rows|on-resize|renderer|scene|team$/.test(name))
        .sort(),
    );
    assert.deepEqual(
      await browser.run(() =>
        performance.getEntriesByType("resource").filter(({ name }) => !name.startsWith(location.origin)),
      ),
      [],
    );
  });

  it("remembers a scene and own colours, and resets", async () => {
    await openFresh();
    await browser.press("More");
    for (const scene of ["Night", "Classic"]) await browser.press(scene);
    await browser.reload();
    const chosen = (game) => [game.colors, game.whenQuiet, game.palette];
    assert.deepEqual(await browser.run(chosen), [2, "reseed", "aurora"]);
    await browser.set("[type=color]", "#123456");
    await browser.reload();
    assert.ok(
      await browser.run(
        (game) => game.palette.startsWith("#123456,") && document.querySelector("#own-palette").checked,
      ),
    );
    await browser.press("Reset settings");
    await browser.reload();
    assert.deepEqual(await browser.run(chosen), [3, "immigrants", "aurora"]);
  });

  it("keeps the words through scenes, and Undo brings back all that a row of scenes replaced", async () => {
    const mine = { density: "44", text: "Hello", background: "navy" };
    const inForce = () => browser.run((game) => [game.text, game.background, game.density, game.speed, game.rule]);
    await openFresh("?paused");
    await setAll(mine);
    await browser.press("More");
    for (const scene of ["Night", "Maze"]) await browser.press(scene);
    assert.deepEqual([await inForce(), (await stored()).text], [["Hello", "", 30, 4, "B3/S12345"], "Hello"]);
    await browser.press("Undo");
    assert.deepEqual([await inForce(), await stored()], [["Hello", "navy", 44, 15, "B3/S23"], mine]);
    assert.deepEqual(await shown(browser, ".toast button"), []);

    await setAll({ opening: "spiral" });
    await browser.press("Undo");
    assert.deepEqual(
      [await browser.run((game) => [game.text, game.opening]), await stored()],
      [["Hello", "shuffle"], mine],
    );
  });

  it("undoes a scene during a visit by link without storing the link's settings", async () => {
    await openFresh("?paused&density=70&look=drops");
    await browser.press("More");
    await browser.press("Paper");
    await browser.press("Undo");
    await browser.reload();
    assert.deepEqual([await browser.run((game) => [game.density, game.look]), await stored()], [[70, "drops"], {}]);
  });

  it("lets the Colours slider overrule a rule that fixes their number, and says so", async () => {
    for (const [rule, colors] of [
      ["Immigration", 2],
      ["QuadLife", 4],
    ]) {
      await openFresh("?paused");
      await setAll({ rule, colors: 5 });
      assert.equal(await browser.text(".toast"), `${rule} has ${colors} colours, so the rule is now B3/S23.`);
      assert.deepEqual(
        [
          await browser.run((game) => [game.colors, game.rule, document.querySelector("#colors").value]),
          await stored(),
        ],
        [[5, "B3/S23", "5"], { colors: "5", rule: "B3/S23" }],
      );
    }
  });

  it("leaves Esc to an input method that is composing", chromiumOnly, async () => {
    await openFresh("?paused");
    await browser.press("More");
    await browser.find("[name=text]").click();
    await browser.devtools("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
    await browser.devtools("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape" });
    assert.deepEqual([await browser.find(".sheet").isDisplayed(), await stored()], [true, {}]);
  });

  it("takes no key from a composition, however the browser marks it, here or in the lab", async () => {
    const press = (selector, key, marks) =>
      browser.run(
        (_, selector, init) => void document.querySelector(selector).dispatchEvent(new KeyboardEvent("keydown", init)),
        selector,
        { key, bubbles: true, ...marks },
      );
    const compose = async (selector, key) => {
      for (const marks of [{ isComposing: true }, { keyCode: 229 }]) await press(selector, key, marks);
    };
    await openFresh("?paused&seed=1");
    // A window that is filled, as on an iPhone, is left by the page's own handler.
    await browser.run(() => void Object.assign(document.querySelector(".preview"), { requestFullscreen: null }));
    await browser.press("Fullscreen");
    await browser.press("More");
    for (const key of ["Escape", "ArrowDown"]) await compose("[name=text]", key);
    await compose(".preview", "r");
    const state = (game) => [document.querySelector(".more").open, !!document.querySelector(".immersed"), game.seed];
    assert.deepEqual(await browser.run(state), [true, true, 1]);
    for (const _ of ["More", "fullscreen"]) await press("[name=text]", "Escape");
    assert.deepEqual(await browser.run(state), [false, false, 1]);

    await openFresh("lab.html#board=3o!");
    await compose("body", "n");
    await press("body", "n");
    assert.equal(await browser.until((game) => game.generation), 1);
  });

  it("gives the low speeds most of their slider", async () => {
    await openFresh();
    await browser.driver
      .actions()
      .move({ origin: browser.find("[name=speed]") })
      .click()
      .perform();
    const speed = await browser.run((game) => game.speed);
    assert.ok(speed > 25 && speed < 40, `${speed}`);
  });

  it("draws every slider's thumb where its value is", async () => {
    await openFresh();
    const positions = await browser.run(() =>
      [...document.querySelectorAll(".slider")].map(({ style }) => Number(style.getPropertyValue("--position"))),
    );
    assert.ok(positions.length > 4 && positions.every((position) => position > 0 && position <= 1), `${positions}`);
  });

  it("lets a link apply to one visit, and not overwrite what is stored", async () => {
    await openFresh();
    await browser.set("[name=speed]", 9);
    await browser.open(site.url("?Speed=12&density=50"));
    assert.deepEqual(await browser.run((game) => [game.speed, game.density]), [12, 50]);
    await browser.set("[name=colors]", 4);
    await browser.open(site.url());
    assert.deepEqual(await browser.run((game) => [game.speed, game.density, game.colors]), [9, 30, 4]);
  });

  it("copies a link that shows this round from its start, in another window with other settings", async () => {
    await openFresh("?paused");
    await browser.press("Reseed");
    const start = await browser.cells();
    await browser.run((game) => game.advance(40));
    await browser.resize(900, 700);
    await browser.press("Copy link");
    await browser.untilText(".toast", /copied/);
    const link = await browser.clipboard();
    await browser.set("[name=density]", 70);
    await browser.open(`${link}&paused`);
    assert.equal(await browser.cells(), start);
    await browser.resize(1280, 800);
  });

  it("answers Space, R, ?, F and a double click", async () => {
    await openFresh("?seed=1");
    await browser.keys(Key.SPACE, "r");
    assert.deepEqual(await browser.run((game) => [game.paused, game.seed === 1, game.generation, scrollY]), [
      true,
      false,
      0,
      0,
    ]);
    await browser.keys("?");
    await browser.press("Close");
    await browser.keys("f");
    await browser.until(() => document.fullscreenElement);
    await browser.driver.actions().move({ x: 200, y: 200 }).doubleClick().perform();
    await browser.until(() => !document.fullscreenElement);
  });

  it("in fullscreen fades its overlays, and holds the screen awake unless told not to", async (test) => {
    await browser.beforePages(test, () => {
      window.locks = [0, 0];
      navigator.wakeLock.request = async () => {
        window.locks[0]++;
        return { release: () => window.locks[1]++ };
      };
    });
    await openFresh();
    const locks = (expected) => browser.until((_, expected) => `${window.locks}` === expected, expected);
    await locks("0,0");
    await browser.press("Fullscreen");
    await locks("1,0");
    await browser.until(() => getComputedStyle(document.querySelector(".dock")).opacity === "0");
    assert.equal(await browser.run((game) => getComputedStyle(game).cursor), "none");
    await browser.driver.actions().move({ x: 50, y: 50 }).perform();
    await browser.until(() => getComputedStyle(document.querySelector(".dock")).opacity === "1");
    await browser.run(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
    await locks("2,1");
    await browser.run(() => document.querySelector("[name=keep-awake]").click());
    await locks("2,2");
    await browser.run(() => document.exitFullscreen());
  });

  it("names the winner of a round that `advance` ended", async () => {
    await openFresh("?paused&seed=2&round-limit=1235");
    const census = await browser.run((game) => game.advance(1234) ?? game.census);
    await browser.run((game) => game.advance());
    const name = ["Blue", "Gold", "Violet"][census.indexOf(Math.max(...census))];
    await eventually(async () => `${await shown(browser, ".headline")}` === `${name} wins`);
  });

  it("on a phone leaves three quarters of the board clear, overlaps nothing, and shows that the page goes on", async (test) => {
    test.after(() => browser.emulate());
    for (const [width, height] of [
      [390, 844],
      [320, 568],
      [844, 390],
    ]) {
      await browser.emulate(width, height, 2, true);
      await openFresh("?paused");
      const [covered, overlaps] = await browser.run(() => {
        const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
        const controls = boxes(
          ".dock :is(button:not(.ask), input, summary, a, label, .value), .masthead :is(h1, a, button)",
        );
        const overlap = (one, other) =>
          Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
          Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
        return [
          boxes(".dock, .masthead > *").reduce((sum, box) => sum + box.width * box.height, 0) /
            innerWidth /
            innerHeight,
          controls.filter((one, index) => controls.slice(index + 1).some((other) => overlap(one, other))).length,
        ];
      });
      assert.ok(covered < 0.25 && overlaps === 0, `${width}: ${covered}, ${overlaps}`);
      assert.deepEqual(await shown(browser, ".dock label"), ["Starting density", "Generations/sec"]);
      await browser.press("More");
      assert.deepEqual(await shown(browser, ".hint"), ["Settings are saved in this browser only."]);
      await browser.press("Copy link");
      await browser.untilText(".toast", /./);
      const { x, y } = await boxOf(browser, ".toast p");
      assert.ok(
        await browser.run((_, x, y) => document.elementFromPoint(x + 9, y + 9).closest(".toast") !== null, x, y),
      );
      await browser.find(".below").click();
      await browser.until(() => scrollY > 300);
    }
  });

  it("lets a remote's arrows reach a slider, move it and leave it", async (test) => {
    await browser.emulate(1280, 800);
    test.after(() => browser.emulate());
    await openFresh("?paused");
    const focused = () => browser.run(() => document.activeElement.name || document.activeElement.textContent);
    await browser.keys(...Array(6).fill(Key.RIGHT), Key.DOWN);
    assert.deepEqual([await focused(), await browser.run((game) => [game.density, game.speed])], ["speed", [31, 15]]);
    await browser.keys(Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN);
    assert.equal(await focused(), "More");
  });

  it("takes its shortcuts from a keyboard of another script", async () => {
    await openFresh("?paused&seed=1");
    await browser.run(() =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "к", code: "KeyR", bubbles: true })),
    );
    assert.notEqual(await browser.run((game) => game.seed), 1);
  });

  it("has a worked example that is true", async () => {
    await openFresh();
    await browser.run(() => document.querySelector(".lesson").scrollIntoView({ behavior: "instant" }));
    await browser.untilText('[data-example="twins"] .tally', /Generation 0/);
    const figure = (name, presses = 0) =>
      browser.run(
        async (_, name, presses) => {
          const figure = document.querySelector(`[data-example="${name}"]`);
          for (let press = 0; press < presses; press++) await figure.querySelector('[data-action="next"]').click();
          return [...figure.querySelectorAll("immigration-game")].map((game) => game.getCells().join(""));
        },
        name,
        presses,
      );
    const [[before], [after], [glider]] = [await figure("before"), await figure("after"), await figure("glider")];
    const around = [16, 17, 18, 23, 24, 25, 30, 31, 32].map((index) => before[index]).join("");
    assert.deepEqual([around, after[24]], ["000100102", "1"]);
    assert.equal((await figure("glider", 4))[0].slice(25), glider.slice(0, -25));
    const [colored, plain] = await figure("twins", 30);
    assert.equal(colored.replaceAll("2", "1"), plain);
  });
});
