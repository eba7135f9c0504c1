// The lab's board, tools and lessons.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { choose, liveCells, placeOf, stroke } from "../support/lab.js";
import { useBrowser } from "../support/suite.js";

describe("the lab", () => {
  const { browser, site, embed, openFresh } = useBrowser();
  /** That of the one live cell, without the gap beside it. */
  const tileWidth = () =>
    browser.run((game) => {
      const canvas = game.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const columns = new Set();
      for (let pixel = 0; pixel < data.length / 4; pixel++) if (data[4 * pixel + 3]) columns.add(pixel % canvas.width);
      return columns.size;
    });

  it("toggles on a click, and paints one value along a stroke", async () => {
    await openFresh("lab.html");
    await stroke(browser, [2, 2], [6, 2], [2, 2]);
    await stroke(browser, [4, 2]);
    assert.equal(await liveCells(browser), "2,2=1 3,2=1 5,2=1 6,2=1");
    await browser.press("Clear");
    await browser.press("Undo");
    await browser.press("Undo");
    await browser.press("Redo");
    assert.equal(await liveCells(browser), "2,2=1 3,2=1 5,2=1 6,2=1");
    assert.deepEqual(await browser.consoleLines(), []);
  });

  it("can be drawn on while it runs, and keeps the work through a reload of its link", async () => {
    await openFresh("lab.html?rule=B3/S012345678");
    await browser.press("Play");
    await browser.untilMoving();
    await stroke(browser, [2, 2], [3, 2]);
    await browser.untilMoving();
    await browser.press("Pause");
    assert.equal(await liveCells(browser), "2,2=1 3,2=1");
    await browser.reload();
    assert.equal(await liveCells(browser), "2,2=1 3,2=1");
  });

  it("steps forwards and back, goes to a generation, and says what happened", async () => {
    await openFresh("lab.html");
    await browser.press("Open Glider in a corner");
    await browser.press("Step");
    const first = await liveCells(browser);
    await browser.press("Step 10");
    await browser.untilText(".fate", /spaceship.*period 4/);
    await browser.find("#generation").click();
    await browser.set("#generation", 2);
    await browser.press("Go");
    await browser.press("Back one generation");
    assert.equal(await liveCells(browser), first);
    await browser.find("#generation").click();
    await browser.set("#generation", 500);
    await browser.press("Go");
    await browser.untilText(".fate", /Still since generation 51\. The edge first changed the outcome/);
    await browser.press("Export CSV");
    assert.equal(`${await browser.downloaded(/\.csv$/)}`.split("\r\n")[501], "500,4,0,0,4");
  });

  it("searches the library, and stamps in any colour and direction", async () => {
    await openFresh("lab.html");
    await browser.set("[type=search]", "guy 1970");
    assert.equal(await browser.run(() => document.querySelectorAll("#library .card:not([hidden])").length), 1);
    await choose(browser, "ink", 3);
    await browser.press("Stamp Glider");
    await browser.press("Turn");
    await stroke(browser, [8, 8]);
    assert.equal(await liveCells(browser), "7,7=3 7,8=3 9,8=3 7,9=3 8,9=3");
  });

  it("selects, moves, mirrors, recolours, copies and pastes", async () => {
    await openFresh("lab.html");
    await stroke(browser, [3, 6], [3, 5], [4, 5]);
    await choose(browser, "tool", "select");
    await stroke(browser, [3, 5], [4, 6]);
    await stroke(browser, [3, 5], [13, 5]);
    await choose(browser, "ink", 2);
    for (const button of ["Mirror", "Recolour", "Copy", "Paste"]) await browser.press(button);
    await stroke(browser, [21, 11]);
    assert.equal(await liveCells(browser), "13,5=2 14,5=2 14,6=2 20,10=2 21,10=2 21,11=2");
  });

  it("works by keyboard alone, and explains the cell under the cursor", async () => {
    await openFresh("lab.html?columns=10&rows=10");
    await browser.run(() => document.querySelector(".board").focus());
    await browser.keys(
      Key.ENTER,
      Key.ARROW_RIGHT,
      "2",
      Key.ENTER,
      Key.ARROW_RIGHT,
      Key.ENTER,
      Key.ARROW_LEFT,
      Key.ARROW_UP,
    );
    assert.equal(
      await browser.text(".spoken"),
      "Column 7, row 5. Will be born in colour 2: it has 3 live neighbours, 2 of that colour.",
    );
    await browser.keys("n");
    await browser.driver
      .actions()
      .keyDown(Key.SHIFT)
      .sendKeys(Key.ARROW_DOWN, Key.ARROW_DOWN)
      .keyUp(Key.SHIFT)
      .perform();
    await browser.driver.actions().keyDown(Key.ALT).sendKeys(Key.ARROW_UP).keyUp(Key.ALT).sendKeys("r").perform();
    assert.equal(await liveCells(browser), "5,4=2 6,4=2 7,4=2");
    await browser.driver.actions().keyDown(Key.CONTROL).sendKeys("z").keyUp(Key.CONTROL).perform();
    assert.equal(await liveCells(browser), "6,3=2 6,4=2 6,5=2");
  });

  it("zooms about the pointer, pinches without drawing, and fits", async () => {
    await openFresh("lab.html");
    const [place, next] = [await placeOf(browser, 9, 7), await placeOf(browser, 10, 7)];
    const doubled = 2 * (next.x - place.x);
    const expected = [doubled - Math.round(doubled / 11), "9,7=1"];
    await browser.driver.actions().scroll(place.x, place.y, 0, -300).perform();
    await browser.driver.actions().move(place).click().perform();
    assert.deepEqual([await tileWidth(), await liveCells(browser)], expected);
    await browser.press("Fit");

    const touch = (type, ...xs) =>
      browser.devtools("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x: place.x + x, y: place.y, id })),
      });
    await touch("touchStart", -50);
    await touch("touchStart", -50, 50);
    await touch("touchMove", -100, 100);
    await touch("touchEnd");
    assert.deepEqual([await tileWidth(), await liveCells(browser)], expected);
  });

  it("keeps the rule's field, boxes and names in step, and names a family that it refuses", async () => {
    await openFresh("lab.html");
    await browser.press("Board");
    const shown = () =>
      browser.run((game) => [
        game.rule,
        rule.value,
        document.querySelector("#named-rule").value,
        [...document.querySelectorAll(".counts :checked")].map(({ value }) => value).join(""),
      ]);
    await browser.set("#rule", "23/36");
    assert.deepEqual(await shown(), ["B36/S23", "B36/S23", "B36/S23", "3623"]);
    await browser.find('[aria-label="Survives with 8"]').click();
    assert.deepEqual(await shown(), ["B36/S238", "B36/S238", "", "36238"]);
    await browser.set("#named-rule", "QuadLife");
    await browser.set("#rule", "345/2/4");
    await browser.untilText(".toast", /Generations rules/);
    assert.deepEqual(await shown(), ["QuadLife", "QuadLife", "QuadLife", "323"]);
  });

  it("resizes to 4096x4096, fills at random, and hides colour without changing a cell", async () => {
    await openFresh("lab.html");
    await browser.press("Board");
    for (const side of ["#columns", "#rows"]) await browser.set(side, 4096);
    for (const button of ["Resize", "Random fill"]) await browser.press(button);
    const census = await browser.run((game) => game.census);
    assert.ok(census.every((cells) => Math.abs(cells / 2 ** 24 - 0.1) < 0.001));
    await browser.find("#hide-color").click();
    const inks = await browser.run((game) =>
      [
        ...new Set(
          new Uint32Array(
            game.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 50, 50).data.buffer,
          ),
        ),
      ].filter(Boolean),
    );
    assert.deepEqual([inks.length, await browser.run((game) => game.census)], [1, census]);
    await browser.press("Clear");
  });

  it("is an element whose members work, and follows the lab's own Undo", async () => {
    await openFresh("lab.html?columns=12&rows=10");
    const seen = await browser.run(async (game) => {
      const state = () => `${game.columns}x${game.rows} ${game.rule} ${game.edges} ${game.generation}: ${game.census}`;
      const cells = new Uint8Array(120).fill(2, 40, 43);
      const changes = [
        () => game.setCells(cells),
        () => game.step(3),
        () => game.advance(2),
        () => Object.assign(game, { rule: "HighLife", edges: "wrap", columns: 14 }),
        () => game.load("x = 2, y = 1, rule = QuadLife:P9,7\nAD!"),
        async () => game.load(await game.toRLE()),
        () => game.clear(),
        () => document.querySelector('[data-action="undo"]').click(),
      ];
      const states = [];
      for (const change of changes) {
        await change();
        await new Promise((resolve) => setTimeout(resolve, 200));
        states.push(state());
      }
      return states;
    });
    assert.deepEqual(seen, [
      "12x10 B3/S23 dead 0: 0,3,0",
      "12x10 B3/S23 dead 3: 0,3,0",
      "12x10 B3/S23 dead 5: 0,3,0",
      "14x10 B36/S23 wrap 5: 0,3,0",
      "9x7 QuadLife dead 0: 1,0,0,1",
      "9x7 QuadLife dead 0: 1,0,0,1",
      "9x7 QuadLife dead 0: 0,0,0,0",
      "9x7 QuadLife dead 0: 1,0,0,1",
    ]);

    // The attribute still says HighLife, and saying so again is news to the board.
    assert.equal(await browser.run((game) => Object.assign(game, { rule: "HighLife" }).rule), "B36/S23");
    await browser.until(() => rule.value === "B36/S23");
    const soup = (game) => game.reseed(7) ?? game.getCells().join("");
    const inLab = await browser.run(soup);
    assert.equal(
      await browser.run((game) => game.step(10) ?? Object.assign(game, { seed: 7 }).getCells().join("")),
      inLab,
    );
    await embed('<immigration-game paused columns="9" rows="7" colors="4"></immigration-game>');
    assert.equal(inLab, await browser.run(soup));
  });

  it("teaches each rule with a live board", async () => {
    await openFresh("lab.html");
    await browser.press("Learn");
    for (const name of ["Loneliness", "Survival", "Crowding", "Birth", "Colour", "A tie"]) {
      await browser.press(`Show ${name}`);
    }
    assert.deepEqual(
      await browser.run(() =>
        [...document.querySelectorAll(".lessons immigration-game")].map((game) => game.getCells()[12]),
      ),
      [0, 1, 0, 1, 2, 3],
    );
  });

  it("keeps a lesson's button off until its board has come, and starts the lessons again after an outage", async () => {
    await openFresh("lab.html");
    await browser.run(() => {
      const answer = new Promise((resolve) => Object.assign(window, { answer: resolve }));
      Object.assign(window, { realFetch: fetch, fetch: () => answer });
    });
    await browser.press("Learn");
    assert.equal(await browser.find('[aria-label="Show Loneliness"]').isEnabled(), false);
    await browser.run(() => window.answer(new Response("", { status: 503 })));
    await browser.untilText(".toast", /HTTP 503/);
    await browser.run(() => void Object.assign(window, { fetch: window.realFetch }));
    for (const button of ["Learn", "Show A tie", "Learn"]) await browser.press(button);
    assert.equal(await browser.run(() => document.querySelectorAll(".lessons li").length), 6);
  });

  it("offers a tour once, which can be skipped and reopened", async () => {
    await browser.run(() => localStorage.clear());
    await browser.open(site.url("lab.html"));
    for (const button of ["Take the tour", "Next", "Skip", "Tour", "Next", "Next", "Next", "Next", "Finish"])
      await browser.press(button);
    await browser.reload();
    assert.deepEqual([await browser.find(".tour").isDisplayed(), await browser.text(".toast")], [false, ""]);
  });
});
