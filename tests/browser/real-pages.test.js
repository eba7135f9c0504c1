// The element on pages that move it, print it, multiply it and paste it from the docs.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/browser.js";
import { printedIn } from "../support/fixtures.js";
import { pixelAt } from "../support/pictures.js";
import { inEachBrowser, makeTrappable } from "../support/suite.js";

const CARD = '<immigration-game style="display:inline-block;width:96px;height:54px"></immigration-game>';

inEachBrowser("real pages", ({ browser, site, elsewhere, script, embed }) => {
  const intercept = (test, answer) => {
    site.intercept = answer;
    test.after(() => Object.assign(site, { intercept: () => undefined }));
  };
  /** Waits for every board, and counts those that pass a check. */
  const count = (check) =>
    browser.run(`async () => {
      const games = [...document.querySelectorAll("immigration-game")];
      await Promise.all(games.map(({ ready }) => ready));
      return games.filter(${check}).length;
    }`);

  it("runs 500 at once, and 100 that are rendered again and again", async () => {
    // A board this small may die in one step, so the seed is fixed.
    await embed(`<main>${CARD.replace("style", 'paused seed="1" style').repeat(500)}</main>`);
    assert.equal(await count((game) => game.step() ?? game.census.some(Boolean)), 500);
    for (let time = 0; time < 8; time++) {
      await browser.run(
        (_, markup) => Object.assign(document.querySelector("main"), { innerHTML: markup }).id,
        CARD.repeat(100),
      );
      assert.equal(await count((game) => game.census.length), 100);
    }
    await browser.untilMoving();
  });

  it("shows the pattern of each of 200 with `src` by the time that it is ready", async () => {
    await embed(CARD.replace("style", `paused src="${elsewhere.add("blinker.cells", "OOO")}" style`).repeat(200));
    assert.equal(await count((game) => `${game.census}` === "3,0,0"), 200);
  });

  it("waits for a `src` that is set just after it is inserted, and lets an early `load` replace it", async () => {
    await embed(CARD);
    const census = async (_, url) => {
      const game = document.body.appendChild(document.createElement("immigration-game"));
      game.setAttribute("src", url);
      return (await game.ready) ?? game.census;
    };
    assert.deepEqual(await browser.run(census, elsewhere.add("late.cells", "OOO")), [3, 0, 0]);
    const afterLoad = async (_, url) => {
      const game = document.createElement("immigration-game");
      game.setAttribute("src", url);
      return (await document.body.appendChild(game).load("2o$2o!")) ?? game.census;
    };
    assert.deepEqual(await browser.run(afterLoad, elsewhere.add("early.cells", "OOO")), [4, 0, 0]);
  });

  /** Opens more paused boards than there are instances, each with a block and a blinker from a script. */
  const embedPlaced = async () => {
    await embed(CARD.replace("style", `paused src="${elsewhere.add("dot.cells", "O")}" style`).repeat(50));
    await count(() => true);
    await browser.run(async () => {
      for (const [index, game] of document.querySelectorAll("immigration-game").entries()) {
        await game.load("2o4b3o$2o!");
        if (index % 3) game.setCells(game.getCells().map((color) => color * (1 + (index % 3))));
        game.cellsPlaced = game.getCells().join("");
      }
    });
  };
  /** Waits for every board, and counts those that have stopped, and those that pass a check. */
  const outcomes = (check) =>
    browser.run(`async () => {
      const games = [...document.querySelectorAll("immigration-game")];
      const settled = await Promise.allSettled(games.map(({ ready }) => ready));
      const running = games.filter((_, index) => !settled[index].reason);
      return [games.length - running.length, running.filter(${check}).length];
    }`);

  it("rejects `ready` after a trap, and the others in its instance play on from where they were", async (test) => {
    // An error from an import leaves wasm as a trap does: at once, with nothing tidied up.
    await browser.beforePages(test, () => {
      const { instantiate } = WebAssembly;
      const trapping =
        (action) =>
        (...parameters) => {
          if (window.trapsOnce && delete window.trapsOnce) throw new WebAssembly.RuntimeError("unreachable");
          return action(...parameters);
        };
      const mapValues = (object, change) =>
        Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
      WebAssembly.instantiate = (module, imports) =>
        instantiate(
          module,
          mapValues(imports, (functions) => mapValues(functions, trapping)),
        );
    });
    await embedPlaced();
    await browser.run(() => {
      for (const game of document.querySelectorAll("immigration-game")) game.step();
    });
    await assert.rejects(
      browser.run((game) => Object.assign(window, { trapsOnce: true }) && game.getCells()),
      /RuntimeError/,
    );
    const playsOn = (game) => game.step() ?? (game.generation === 2 && game.getCells().join("") === game.cellsPlaced);
    assert.deepEqual(await outcomes(playsOn), [1, 49]);
  });

  it("gives the others a script's cells again if a trap has spoilt their whole instance", async (test) => {
    await browser.beforePages(test, makeTrappable);
    await embedPlaced();
    await assert.rejects(
      browser.run((game) => window.traps[0]() ?? game.step()),
      /RuntimeError/,
    );
    assert.deepEqual(await outcomes((game) => game.getCells().join("") === game.cellsPlaced), [1, 49]);
  });

  it("resolves `ready` and fires `error` when `src` fails, and clamps a setting before then", async () => {
    await embed(CARD);
    const seen = await browser.run(async () => {
      const game = Object.assign(document.createElement("immigration-game"), { colors: 99, look: "Nonsense" });
      const seen = [game.colors, game.look];
      game.setAttribute("src", "/missing.rle");
      await document.body.appendChild(game).ready;
      const { message } = await new Promise((resolve) => game.addEventListener("error", resolve));
      seen.push(/HTTP 404/.test(message));
      return seen;
    });
    assert.deepEqual(seen, [8, "tiles", true]);
  });

  it("takes true and false, and the empty text, as frameworks give them", async (test) => {
    await embed('<immigration-game paused="false" controls="false" territory="false" scoreboard></immigration-game>');
    await browser.untilMoving();
    const seen = await browser.run((game) => [
      game.territory,
      game.scoreboard,
      game.shadowRoot.querySelector(".buttons"),
      Object.assign(game, { paused: "", afterglow: false, territory: true }).paused,
      game.afterglow,
      game.territory,
    ]);
    assert.deepEqual(seen, ["off", "on", null, true, "off", "on"]);
    await browser.preferLessMotion(test);
    await embed(CARD);
    const pausedAfter = (start) =>
      browser.run(`async () => {
        const game = document.createElement("immigration-game");
        (${start})(game);
        await document.body.appendChild(game).ready;
        return game.paused;
      }`);
    assert.equal(await pausedAfter((game) => Object.assign(game, { paused: false })), true);
    assert.equal(await pausedAfter((game) => game.play()), false);
    const generationOnReturn = await browser.run(async (game) => {
      game.remove();
      await new Promise((resolve) => setTimeout(resolve, 100));
      return (await document.body.appendChild(game).ready) ?? game.generation;
    });
    assert.ok(generationOnReturn > 0);
  });

  it("keeps its size and its board in an iframe's document, and across a swap through a parsed one", async () => {
    await embed(
      '<div style="width:320px"><immigration-game paused></immigration-game></div><iframe width="336" height="300"></iframe>',
    );
    const seen = await browser.run(async (game) => {
      const [home, before, seen] = [game.parentNode, game.getCells().join(""), []];
      const moves = [
        () => document.querySelector("iframe").contentDocument.body.append(game),
        () => home.append(game),
        () => {
          const { body } = new DOMParser().parseFromString("<p>New</p>", "text/html");
          body.append(game);
          home.replaceChildren(...body.childNodes);
        },
      ];
      for (const move of moves) {
        move();
        await new Promise((resolve) => setTimeout(resolve, 200));
        seen.push([game.offsetWidth, game.offsetHeight, game.getCells().join("") === before]);
      }
      game.play();
      return seen;
    });
    assert.deepEqual(seen, Array(3).fill([320, 180, true]));
    await browser.untilMoving();
  });

  it("keeps loaded cells through a narrow window, and through printing", async (test) => {
    test.after(() => browser.emulate());
    await browser.emulate(1400, 800);
    await embed("<immigration-game></immigration-game>");
    await browser.run((game) => game.load("2o148b2o$2o148b2o!"));
    const before = await browser.cells();
    await browser.driver.printPage();
    for (const width of [400, 1400]) {
      await browser.emulate(width, 800);
      await browser.screenshot();
      await browser.untilMoving();
    }
    assert.equal(await browser.cells(), before);
  });

  it("tries a failed download of either wasm again", async (test) => {
    const failed = new Set();
    intercept(test, (path) => path.endsWith(".wasm") && !failed.has(path) && failed.add(path) && { status: 503 });
    await embed(`<immigration-game src="${elsewhere.add("block.cells", "OO\nOO")}"></immigration-game>`);
    assert.deepEqual([await browser.run((game) => game.census), failed.size], [[4, 0, 0], 2]);
  });

  it("asks for the wake lock before fullscreen uses the gesture up", async (test) => {
    await browser.beforePages(test, () => {
      const { requestFullscreen } = Element.prototype;
      window.asked = [];
      Element.prototype.requestFullscreen = function () {
        window.asked.push("fullscreen");
        return requestFullscreen.call(this);
      };
      WakeLock.prototype.request = async () => ({
        release: () => window.asked.push("release"),
        order: window.asked.push("lock"),
      });
    });
    for (const open of [() => embed(CARD + CARD.replace("style", "controls style")), () => browser.open(site.url())]) {
      await open();
      await browser.press("Fullscreen");
      await browser.until(() => document.fullscreenElement);
      await browser.run(() => document.exitFullscreen());
      await browser.until(() => `${window.asked}` === "lock,fullscreen,release");
    }
  });

  it("says what is wrong where the page's script cannot load, and shows no dead controls", async (test) => {
    intercept(test, () => ({ headers: { "access-control-allow-origin": "https://example.com" } }));
    await browser.visit(
      elsewhere.page(`<iframe sandbox="allow-scripts" width="900" height="600" src="${site.url()}"></iframe>`),
    );
    await browser.driver.switchTo().frame(0);
    test.after(() => browser.driver.switchTo().defaultContent());
    await eventually(async () => /has not loaded.*embed\.html/.test(await browser.find(".fallback").getText()));
    for (const dead of [".dock", "[data-action=embed]"]) assert.equal(await browser.find(dead).isDisplayed(), false);
  });

  const printed = ["README.md", "docs/embedding.md"].flatMap((page) => printedIn(page, "html"));
  const paste = (snippet) => {
    const hosted = snippet.replaceAll("https://example.com/life/", site.url());
    return browser.visit(elsewhere.page((hosted.includes("<script") ? "" : script()) + hosted));
  };

  it("runs every snippet in the docs as printed", async () => {
    elsewhere.add(
      "logo.svg",
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7L4 8z"/></svg>',
    );
    await browser.consoleLines();
    for (const snippet of printed) {
      await paste(snippet);
      const isAlive = () => browser.until(async (game) => (await game.ready) ?? game.census.some(Boolean));
      await (snippet.includes("<iframe") ? browser.inFrame(isAlive) : isAlive());
    }
    const faults = (await browser.consoleLines()).filter((line) => /immigration-game/.test(line));
    assert.deepEqual([printed.length > 5, faults], [true, []]);
  });

  it("has a hero recipe whose buttons can be pressed, and whose fullscreen is as bright as its page", async () => {
    await paste(printed.find((snippet) => snippet.includes("<header")));
    await browser.ready();
    await browser.press("Pause");
    await browser.press("Fullscreen");
    await browser.until((game) => game.paused && game.clientHeight === innerHeight && game.matches(":fullscreen"));
    await browser.run((game) => game.clear());
    await eventually(async () => `${pixelAt(await browser.screenshot(), 200, 200)}` === "255,255,255");
    await browser.keys(Key.ESCAPE);
    await browser.until(() => !document.fullscreenElement);
  });
});
