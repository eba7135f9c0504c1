import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { stopClock } from "../support/clock.js";
import { inEachBrowser } from "../support/suite.js";

const PAGE = `<div style="transform:scale(1);height:3000px"><immigration-game idle="0.5"></immigration-game>
  <input style="position:absolute;top:600px;left:0;width:500px;height:300px"></div>
  <script>window.heard = []; for (const type of ["click", "pointerdown", "mouseup", "keydown", "keyup", "input"]) document.addEventListener(type, () => heard.push(type))</script>`;

inEachBrowser("idle", ({ browser, site, elsewhere, embed, chromiumOnly }) => {
  const covers = (game) => game.clientHeight === innerHeight && game.matches(":popover-open");
  const state = () =>
    browser.run(() => [window.heard, scrollY, document.activeElement.tagName, document.activeElement.value]);

  it("covers the page, and leaves on a key or click that the page never hears", async () => {
    await embed(PAGE);
    await browser.driver.actions().move({ x: 200, y: 400 }).perform();
    await browser.run(() => {
      document.querySelector("input").focus();
      scrollTo(0, 300);
    });
    for (const wake of [() => browser.keys("a"), () => browser.driver.actions().click().perform()]) {
      await browser.until((game) => game.clientHeight === innerHeight && document.elementFromPoint(5, 5) === game);
      await browser.untilMoving();
      await browser.run((game) =>
        new MutationObserver(() => Object.assign(window, { left: true })).observe(game, { attributes: true }),
      );
      await wake();
      await browser.until(() => window.left && delete window.left);
      assert.deepEqual(await state(), [[], 300, "INPUT", ""]);
    }
    await browser.run((game) => game.setAttribute("idle", "300"));
    await browser.keys("b");
    assert.deepEqual(await state(), [["keydown", "input", "keyup"], 300, "INPUT", "b"]);
  });

  it("takes a focused iframe or a playing video for someone being there", async (test) => {
    const pass = await stopClock(browser, test);
    const watchers = [
      () => document.body.appendChild(document.createElement("iframe")).focus(),
      () => {
        const canvas = document.createElement("canvas");
        const video = Object.assign(document.createElement("video"), {
          muted: true,
          srcObject: canvas.captureStream(),
        });
        canvas.getContext("2d").fillRect(0, 0, 9, 9);
        return document.body.appendChild(video).play();
      },
    ];
    for (const watch of watchers) {
      await embed('<immigration-game idle="300"></immigration-game>');
      await browser.run(watch);
      await browser.run((game) => game.setAttribute("idle", "0.1"));
      await pass(700);
      assert.equal(await browser.run((game) => game.offsetHeight), 0);
      await browser.run(() => document.querySelector("iframe, video").remove());
      await pass(100);
      assert.ok(await browser.run(covers));
    }
  });

  const IDLE_MS = 2000;
  /** The gesture that woke the page is over after this long. */
  const GESTURE_MS = 900;
  const IDLE = `<immigration-game idle="${IDLE_MS / 1000}"></immigration-game>`;
  const BUTTON = `<body style="margin:0"><button style="width:100vw;height:100vh" onclick="top.postMessage(1, '*')">Buy</button>`;
  const COUNT = '<script>window.presses = 0; addEventListener("message", () => presses++)</script>';
  const actions = () => browser.driver.actions();
  const to = (x, y) => ({ x, y, duration: 0 });
  const touch = (type, ...touchPoints) => browser.devtools("Input.dispatchTouchEvent", { type, touchPoints });
  const isCovering = () => browser.run((game) => game.offsetHeight > 0);
  const waitToBeCovered = async (pass) => {
    await pass(IDLE_MS);
    assert.ok(await browser.run(covers));
  };

  const gestures = {
    "a double click": () => actions().doubleClick(),
    "a nudge and then a click": () => actions().move(to(260, 200)).click(),
  };
  const frame = () => `<iframe width="900" height="500" src="${elsewhere.page(BUTTON)}"></iframe>`;
  const pages = {
    "a button": () => BUTTON,
    "an iframe's button": frame,
    "an iframe in a modal dialog": () =>
      `<dialog style="margin:0"><button>Close</button>${frame()}</dialog><script>document.querySelector("dialog").showModal()</script>`,
  };
  for (const [what, page] of Object.entries(pages)) {
    it(`keeps the gesture that wakes it from ${what}, and lets a later click through`, async (test) => {
      const pass = await stopClock(browser, test);
      for (const [name, gesture] of Object.entries(gestures)) {
        await embed(COUNT + page() + IDLE);
        await actions().move(to(200, 200)).perform();
        await waitToBeCovered(pass);
        await gesture().perform();
        await pass(GESTURE_MS);
        assert.deepEqual([await isCovering(), await browser.run(() => window.presses)], [false, 0], name);
        await actions().click().perform();
        await browser.until(() => window.presses === 1);
      }
    });
  }

  it("takes a tap or a swipe over a modal dialog's iframe, with a clean console", chromiumOnly, async (test) => {
    const pass = await stopClock(browser, test);
    for (const moves of [0, 16]) {
      await embed(`${COUNT}${pages["an iframe in a modal dialog"]()}<div style="height:3000px"></div>${IDLE}`);
      await waitToBeCovered(pass);
      await browser.consoleLines();
      await touch("touchStart", { x: 200, y: 400 });
      for (let move = 1; move <= moves; move++) await touch("touchMove", { x: 200, y: 400 - 12 * move });
      await touch("touchEnd");
      await pass(GESTURE_MS);
      assert.deepEqual(
        [await isCovering(), await browser.run(() => window.presses + scrollY), await browser.consoleLines()],
        [false, 0, []],
      );
    }
  });

  const FIELD = '<input id="field">';
  /** Each is opened by its buttons, in the order of their `data-order`. */
  const layers = {
    "a popover": `<button popovertarget="a" data-order="1">Open</button><form popover id="a">${FIELD}</form>`,
    "a submenu that is written before its menu": `<button popovertarget="a" data-order="1">Open</button>
      <form popover id="b">${FIELD}</form><div popover id="a"><button popovertarget="b" data-order="2">More</button></div>`,
    "a modal dialog": `<button onclick="a.showModal()" data-order="1">Open</button><dialog id="a" closedby="any">${FIELD}</dialog>`,
    "a popover in a modal dialog": `<button onclick="a.showModal()" data-order="1">Open</button>
      <dialog id="a"><button popovertarget="b" data-order="2">More</button><form popover id="b">${FIELD}</form></dialog>`,
  };
  /** Opens a page's layers, types a word in its field, and waits to be covered. */
  const leaveHalfTyped = async (markup, pass) => {
    await embed(`${markup}<immigration-game idle="300"></immigration-game>`);
    for (const order of [1, 2]) {
      if (markup.includes(`data-order="${order}"`)) await browser.find(`[data-order="${order}"]`).click();
    }
    await browser.find("#field").click();
    await browser.keys("half");
    await actions().move(to(100, 600)).perform();
    await browser.run((game, idle) => {
      window.heard = [];
      for (const type of ["blur", "change", "cancel"]) addEventListener(type, () => window.heard.push(type), true);
      game.setAttribute("idle", idle);
    }, IDLE_MS / 1000);
    await waitToBeCovered(pass);
  };
  const untilWoken = () => browser.until((game) => !game.offsetHeight);
  const field = () =>
    browser.run(() => {
      const field = document.querySelector("#field");
      return [field.checkVisibility(), field.matches(":focus"), field.value, window.heard];
    });

  for (const [what, markup] of Object.entries(layers)) {
    it(`leaves ${what} open, and its field in focus, when it covers and wakes`, async (test) => {
      const pass = await stopClock(browser, test);
      const wakings = {
        "a click": () => actions().click().perform(),
        "a nudge and then a click": () => actions().move(to(160, 600)).click().perform(),
        Esc: () => browser.keys(Key.ESCAPE),
      };
      if (browser.engine === "chromium") {
        wakings["a tap"] = () => touch("touchStart", { x: 100, y: 600 }).then(() => touch("touchEnd"));
      }
      // With two layers, the only new question is which of them takes a press.
      for (const [name, wake] of Object.entries(wakings).slice(0, markup.includes('data-order="2"') ? 1 : undefined)) {
        await leaveHalfTyped(markup, pass);
        await wake();
        await untilWoken();
        await pass(GESTURE_MS);
        // None of the element's sheets is left in the page.
        assert.equal(
          await browser.run(() => document.querySelector(":root > div, :is(dialog, [popover]) > div")),
          null,
        );
        assert.deepEqual(await field(), [true, true, "half", []], name);
      }
    });
  }

  it("lets dictation into the field of a modal dialog, and wakes at it", async (test) => {
    await leaveHalfTyped(layers["a modal dialog"], await stopClock(browser, test));
    await browser.run(() => document.execCommand("insertText", false, " said"));
    await untilWoken();
    assert.deepEqual(await field(), [true, true, "half said", []]);
  });

  it("leaves a key that composes text to the input method", async (test) => {
    const pass = await stopClock(browser, test);
    for (const key of [{ isComposing: true }, { keyCode: 229 }]) {
      await leaveHalfTyped(FIELD, pass);
      const isLeftAlone = await browser.run(
        (_, key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...key })),
        key,
      );
      assert.deepEqual([isLeftAlone, await isCovering()], [true, false]);
    }
  });

  it("takes a trembling mouse for no input", async (test) => {
    const pass = await stopClock(browser, test);
    await embed(IDLE);
    await actions().move(to(200, 200)).perform();
    for (let step = 0; step < 6; step++) {
      await pass(IDLE_MS / 4);
      await actions()
        .move(to(200 + 2 * (step % 2), 201))
        .perform();
    }
    assert.equal(await isCovering(), true);
  });

  it("covers a video that is a silent loop, or is not displayed", async () => {
    for (const properties of [{ loop: true }, { hidden: true }]) {
      await embed('<immigration-game idle="300"></immigration-game>');
      await browser.run(async (game, properties) => {
        const canvas = document.createElement("canvas");
        const video = Object.assign(document.createElement("video"), {
          muted: true,
          srcObject: canvas.captureStream(),
          ...properties,
        });
        canvas.getContext("2d").fillRect(0, 0, 9, 9);
        await document.body.appendChild(video).play();
        game.setAttribute("idle", "0.1");
      }, properties);
      await browser.until(covers);
    }
  });

  it("takes scrolling in an iframe, and dictation, for someone being there", async (test) => {
    const pass = await stopClock(browser, test);
    const watchCover = (game) => {
      game.setAttribute("idle", "1");
      new MutationObserver(() => Object.assign(window, { hasCovered: true })).observe(game, {
        attributeFilter: ["data-covering"],
      });
    };
    const scroll = () => actions().scroll(200, 200, 0, 20).perform();
    const dictate = () =>
      browser.run(() => document.querySelector("input").focus() ?? document.execCommand("insertText", false, "word "));
    const long = (host) =>
      `<iframe width="900" height="500" src="${host.page('<div style="height:9000px">')}"></iframe>`;
    for (const [markup, act] of [
      [long(elsewhere), scroll],
      [long(site), scroll],
      ["<input>", dictate],
    ]) {
      await embed(`${markup}<immigration-game idle="300"></immigration-game>`);
      await actions().move(to(1000, 600)).move(to(200, 200)).perform();
      await browser.run(watchCover);
      for (let turn = 0; turn < 6; turn++) await act().then(() => pass(300));
      assert.equal(await browser.run(() => window.hasCovered), null, markup);
    }
  });

  it("covers with a whole board that is some way into its round, under reduced motion", async (test) => {
    await browser.preferLessMotion(test);
    await embed(IDLE);
    await browser.until((game) => game.columns > 100);
    const topRows = await browser.run(
      (game) =>
        game
          .getCells()
          .subarray(0, 10 * game.columns)
          .filter(Boolean).length /
        10 /
        game.columns,
    );
    assert.ok(topRows < 0.2 && (await browser.run((game) => game.paused && game.generation > 100)), `${topRows}`);
  });
});
