// The endless plane, the list of objects, and the ways in which files come and go.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { texts, transfer } from "../support/arena.js";
import { choose, paste, stroke } from "../support/lab.js";
import { ROOT } from "../support/programs.js";
import { inEachBrowser } from "../support/suite.js";

const LIDKA = "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!";
const GALAXY = "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz";
const fixture = (name) => readFileSync(`${ROOT}/tests/fixtures/release-3/${name}`, "utf8");

inEachBrowser("the endless plane", ({ browser, site, openFresh }) => {
  const population = () => browser.run((game) => game.census.reduce((sum, cells) => sum + cells));
  const untilGeneration = (generation) =>
    browser.until((game, generation) => game.generation === generation, generation);

  async function typeGeneration(text) {
    await browser.find("#generation").click();
    const selectAll = browser.driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL);
    await selectAll.sendKeys(text, Key.ENTER).perform();
  }

  /** Presses the board so many CSS pixels from its middle. */
  function pressAt(x, y) {
    return browser.driver
      .actions()
      .move({ origin: browser.find(".board"), x, y })
      .click()
      .perform();
  }

  /** How many of the picture's pixels have each of the first two colours. */
  function inkedPixels() {
    return browser.run((game) => {
      const canvas = game.shadowRoot.querySelector("canvas");
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return [0xffffee44, 0xff44bbff].map((ink) => pixels.filter((pixel) => pixel === ink).length);
    });
  }

  it("takes Lidka to 2^20, says where it settled, steps back, and is the same after a reload", async () => {
    await openFresh("lab.html");
    await paste(browser, LIDKA);
    await typeGeneration("2^20");
    await browser.untilText(".fate", /^Settled at generation 29055, with 28 gliders/);
    assert.equal(await population(), 1623);
    await browser.press("Back one generation");
    await untilGeneration(2 ** 20 - 1);
    await browser.reload();
    await browser.untilText(".fate", /^Settled at generation 29055/);
    assert.equal(await population(), 1625);
    await browser.press("Export CSV");
    await browser.downloaded(/^part-of-board.csv/);
    await browser.untilText(".toast", /not the whole run.*samples/);
    await browser.press("Reset");
    await untilGeneration(0);
    assert.equal(await population(), 13);
    assert.deepEqual(await browser.consoleLines(), []);
  });

  it("lists the objects once it has settled, marks a kind, and forgets them at an edit", async () => {
    await openFresh("lab.html");
    await browser.press("Open R-pentomino");
    await browser.press("List objects");
    await browser.untilText(".objects", /^1 not settled/);
    await typeGeneration("1e9");
    await browser.untilText(".objects", /^8 block/);
    assert.deepEqual(await texts(browser, ".objects strong"), [
      "8 block",
      "6 glider",
      "4 beehive",
      "4 blinker",
      "1 boat",
      "1 loaf",
      "1 ship",
    ]);
    await browser.press("Fit without gliders");
    const marks = () => browser.run(() => document.querySelector(".marks").toDataURL());
    const unmarked = await marks();
    await browser.find(".objects button").click();
    await browser.until(() => document.querySelector(".objects [aria-pressed=true]") && true);
    assert.notEqual(await marks(), unmarked);
    await pressAt(0, 0);
    await browser.until(() => document.querySelector(".objects").childElementCount === 0);
  });

  it("lists what a ship has become once it has struck an edge", async () => {
    await openFresh("lab.html");
    await paste(browser, "x = 3, y = 3, rule = B3/S23:P20,20\nbo$2bo$3o!");
    await typeGeneration("8");
    await browser.untilText(".objects", /^1 glider/);
    await typeGeneration("200");
    await browser.untilText(".objects", /^1 block/);
  });

  it("says what it cannot read as a generation, and can be stopped on a long way", async () => {
    await openFresh("lab.html");
    await paste(browser, "x = 3, y = 3, rule = B2/S\n2o$2bo$o!");
    await typeGeneration("soon");
    await browser.untilText(".toast", /such as 1,000,000/);
    await typeGeneration("1,000,000,000");
    await browser.until((game) => game.generation > 100 && !document.querySelector(".journey").hidden);
    await browser.press("Stop");
    await browser.button("Go");
    const reached = await browser.run((game) => game.generation);
    await browser.press("Step");
    await untilGeneration(reached + 1);
  });

  it("counts every press of a step, also while the last is on its way", async () => {
    await openFresh("lab.html");
    await browser.press("Open R-pentomino");
    const reached = await browser.run((game) => {
      // On a clock that races, as on a heavy board, there is time for only one generation at a press.
      const { now } = window.Date;
      let timeMs = now();
      window.Date.now = () => (timeMs += 100);
      for (const action of ["step-10", "step-10", "back", "back"]) {
        document.querySelector(`[data-action="${action}"]`).click();
      }
      window.Date.now = now;
      return game.generation;
    });
    assert.ok(reached < 10);
    await untilGeneration(18);
  });

  it("plays in powers of two on the plane alone", async () => {
    await openFresh("lab.html");
    await browser.press("Open Glider");
    await browser.find("#speed").sendKeys(Key.END);
    await browser.press("Play");
    assert.equal((await browser.until((game) => game.generation)) % 2 ** 45, 0);
    await browser.press("New");
    assert.deepEqual(await texts(browser, "[for=speed], #speed"), ["Generations/sec", "20"]);
  });

  it("draws under the pointer, and an edit near the side of the view moves nothing", async () => {
    await openFresh("lab.html");
    await browser.set("#edges", "endless");
    const x = Math.round((await browser.find(".board").getRect()).width / 2) - 4;
    await pressAt(x, 0);
    assert.equal(await population(), 1);
    await pressAt(x, 0);
    assert.equal(await population(), 0);
  });

  it("shows both colours of a mixed pattern from far away", async () => {
    await openFresh("lab.html");
    const nodes = Array.from({ length: 38 }, (_, index) => `${index + 3} ${`${index + 2} `.repeat(4)}`);
    await paste(browser, ["[M2]", "#R Immigration", "1 1 1 1 2", "2 1 0 0 0", ...nodes].join("\n"));
    const [first, second] = await inkedPixels();
    assert.ok(second > 5000 && Math.abs(first / second - 3) < 0.1, `${first}, ${second}`);
  });

  it("answers scripts with a box that holds every live cell", async () => {
    await openFresh("lab.html");
    await browser.set("#edges", "endless");
    const seen = await browser.run(async (game) => {
      await game.load("b2o$2o$bo!");
      game.step(1103);
      const cells = game.getCells();
      const near = [cells.length === game.columns * game.rows, cells.filter(Boolean).length];
      game.setCells(cells);
      const isSame = `${game.getCells()}` === `${cells}`;
      game.step(2 ** 30 + 1);
      try {
        game.getCells();
      } catch ({ name }) {
        return [
          near,
          isSame,
          name,
          game.generation > 2 ** 30,
          game.census[0],
          game.columns > 2 ** 28,
          /^x = \d{9},/m.test(await game.toRLE()),
        ];
      }
    });
    assert.deepEqual(seen, [[true, 116], true, "RangeError", true, 116, true, true]);
  });

  it("opens, turns, saves and exports the metapixel galaxy", {
    skip: !existsSync(GALAXY) && "needs Golly's patterns",
  }, async () => {
    await openFresh("lab.html");
    await browser.find("#pattern-file").sendKeys(GALAXY);
    await browser.until((game) => game.census[0] > 7e6);
    const before = await inkedPixels();
    await typeGeneration("70,656");
    await untilGeneration(70_656);
    const turned = await population();
    assert.notDeepEqual(await inkedPixels(), before);
    for (const button of ["Files", "Save", "Macrocell", "New", "Open metapixel-galaxy"]) await browser.press(button);
    assert.equal(await population(), turned);
    await browser.press("New");
    await paste(browser, `${await browser.downloaded(/mc$/)}`);
    assert.equal(await population(), turned);
  });

  for (const [name, generation, cells] of [
    ["plane.rle", 2 ** 30, 116],
    ["plane.mc", 1024, 272_067],
  ]) {
    it(`opens ${name} of version 3, with its start`, async () => {
      await openFresh("lab.html");
      await browser.open(site.url(`lab.html#board=${encodeURIComponent(fixture(name))}`));
      assert.deepEqual(
        [await browser.run((game) => game.generation), await population(), await browser.text(".toast")],
        [generation, cells, ""],
      );
      await browser.press("Reset");
      await untilGeneration(0);
    });
  }

  it("opens a file paused, says which it left out, and imports a file of boards that is dropped", async () => {
    await openFresh("lab.html");
    await browser.press("Play");
    await transfer(browser, "drop", {
      files: [
        ["one.rle", "3o!"],
        ["two.rle", "4o!"],
      ],
    });
    await browser.untilText(".toast", /Opened one.rle.*left out two.rle/);
    assert.deepEqual(await browser.run((game) => [game.paused, game.generation, game.census[0]]), [true, 0, 3]);
    const boards = readFileSync(`${ROOT}/tests/fixtures/release-2/boards.json`, "utf8");
    await transfer(browser, "drop", { files: [["boards.json", boards.slice(0, -20)]] });
    await browser.untilText(".toast", /damaged or cut short/);
    await transfer(browser, "drop", { files: [["boards.json", boards]] });
    await browser.untilText(".toast", /Imported 1 of 1/);
  });

  it("keeps a library pattern's credit, gets its third colour back with New, and copies cells and not the page's text", async () => {
    await openFresh("lab.html");
    for (const button of ["Open Space rake", "Files", "Coloured RLE"]) await browser.press(button);
    assert.match(`${await browser.downloaded(/rake/)}`, /^#O Bill Gosper/m);
    await paste(browser, "x = 2, y = 1, rule = Immigration\nAB!");
    await browser.press("New");
    assert.equal(await browser.run((game) => game.colors), 3);

    await stroke(browser, [1, 1], [3, 1]);
    await browser.run(() => getSelection().selectAllChildren(document.querySelector(".fate")));
    await choose(browser, "tool", "select");
    await stroke(browser, [0, 0], [4, 2]);
    await browser.driver.actions().keyDown(Key.CONTROL).sendKeys("c").keyUp(Key.CONTROL).perform();
    await browser.press("Paste");
    await stroke(browser, [8, 8]);
    assert.equal(await population(), 6);
  });
});
