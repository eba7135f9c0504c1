// The lab's features together: at an edge, after Undo, in a gesture, after a reload.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { canUndoAndRedo, choose, goTo, liveCells, paste, placeOf, stroke, untilSavedNames } from "../support/lab.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("the lab's journeys", ({ browser, site, openFresh }) => {
  const size = () => browser.run((game) => `${game.columns}x${game.rows}`);
  const generation = () => browser.run((game) => game.generation);
  const doubleClick = async (name) =>
    browser.driver
      .actions()
      .doubleClick(await browser.button(name))
      .perform();
  const exported = async () => {
    await browser.press("Files");
    await browser.press("Coloured RLE");
    return `${await browser.downloaded(/\.rle$/)}`;
  };

  it("holds the board still through a stroke, even one that is played over or cancelled", async () => {
    await openFresh("lab.html");
    await browser.press("Open Glider");
    await stroke(browser, ...[3, 4, 5, 6, 7, 8, 9].map((row) => [1, row]));
    assert.equal(await browser.run((game) => game.census[0]), 5 + 7);

    await browser.press("Undo");
    await browser.press("Play");
    const [start, end] = [await placeOf(browser, 5, 5), await placeOf(browser, 9, 5)];
    await browser.driver.actions().move(start).press().perform();
    const held = await generation();
    await browser.driver.actions().move(end).sendKeys("n").pause(300).perform();
    assert.deepEqual(await browser.run((game) => [game.generation, game.census[0]]), [held, 10]);
    await browser.driver.actions().sendKeys(Key.ESCAPE).release().perform();
    await browser.untilMoving();
    assert.equal(await browser.run((game) => game.census[0]), 5);
  });

  it("keeps Redo and the past through acts that change nothing, and through a change of rule", async () => {
    await openFresh("lab.html");
    await browser.press("Open R-pentomino");
    await browser.press("Board");
    await browser.set("#edges", "wrap");
    await browser.press("Step 10");
    await browser.press("Undo");
    await stroke(browser, [-1, 5]);
    await browser.set("#rule", "b3/s23");
    await browser.press("Redo");
    await browser.set("#rule", "HighLife");
    await browser.press("Undo");
    await browser.press("Back one generation");
    assert.equal(await generation(), 9);
  });

  it("floats a selection past other cells, and stamps a copy of it after a reload", async () => {
    await openFresh("lab.html");
    await paste(browser, "x = 20, y = 12, rule = B3/S23:P20,12\n2$2b2o2b2o$2bo3b2o!");
    await choose(browser, "tool", "select");
    await stroke(browser, [2, 2], [3, 3]);
    for (let cell = 0; cell < 8; cell++)
      await browser.driver.actions().keyDown(Key.ALT).sendKeys(Key.ARROW_RIGHT).keyUp(Key.ALT).perform();
    const moved = "6,2=1 7,2=1 10,2=1 11,2=1 6,3=1 7,3=1 10,3=1";
    assert.equal(await liveCells(browser), moved);

    const copied = await browser.run(() => {
      let text;
      const clipboardData = { setData: (_, value) => (text = value) };
      document.dispatchEvent(Object.assign(new Event("copy"), { clipboardData }));
      return text;
    });
    await browser.reload();
    await paste(browser, copied.replaceAll("\n", "\r\n"));
    await stroke(browser, [4, 8]);
    assert.equal(await liveCells(browser), `${moved} 3,7=1 4,7=1 3,8=1`);
  });

  it("previews and lands a stamp across a wrapping edge", async () => {
    await openFresh("lab.html?columns=20&rows=12&edges=wrap");
    await browser.press("Stamp Block");
    await browser.driver
      .actions()
      .move(await placeOf(browser, 0, 5))
      .perform();
    const isPreviewed = await browser.run(
      (_, { x, y }) => {
        const marks = document.querySelector(".marks");
        const { left, top } = marks.getBoundingClientRect();
        return marks.getContext("2d").getImageData(x - left, y - top, 1, 1).data[3] > 0;
      },
      await placeOf(browser, 19, 5),
    );
    await stroke(browser, [0, 5]);
    assert.deepEqual([isPreviewed, await liveCells(browser)], [true, "0,4=1 19,4=1 0,5=1 19,5=1"]);
  });

  it("takes shortcuts by their place on a Cyrillic layout, and by their letter on Dvorak", async () => {
    await openFresh("lab.html");
    await browser.press("Open Glider");
    const keys = [
      [{ key: "т", code: "KeyN" }, 1],
      [{ key: "n", code: "KeyL" }, 2],
      [{ key: "b", code: "KeyN" }, 1],
      [{ key: "я", code: "KeyZ", ctrlKey: true }, 2],
      [{ key: "z", code: "Slash", ctrlKey: true }, 1],
    ];
    for (const [key, expected] of keys) {
      await browser.run((_, key) => dispatchEvent(new KeyboardEvent("keydown", key)), key);
      assert.equal(await generation(), expected, key.key);
    }
  });

  it("says the same of a run after Undo, Redo and a reload, and goes back to its start", async () => {
    await openFresh("lab.html");
    await browser.press("Open Diehard");
    const start = await liveCells(browser);
    await goTo(browser, 200);
    await browser.press("Undo");
    for (const comeBack of [() => browser.press("Redo"), () => browser.reload()]) {
      await comeBack();
      await browser.untilText(".fate", /^Everything died at generation 130\.$/);
      await browser.press("Export CSV");
      assert.equal(`${await browser.downloaded(/\.csv$/)}`.trim().split("\n").length, 1 + 201);
    }
    await browser.press("Reset");
    assert.deepEqual([await generation(), await liveCells(browser)], [0, start]);
  });

  it("says the same of a run after an edit that changes no cell, and keeps its graph through Undo", async () => {
    await openFresh("lab.html");
    await browser.press("Open Diehard");
    await goTo(browser, 200);
    await stroke(browser, [5, 5]);
    assert.equal(await browser.text(".fate"), "Nothing has repeated since generation 200.");
    await stroke(browser, [5, 5]);
    await browser.press("Board");
    await browser.set("#columns", 99);
    await browser.press("Resize");
    assert.equal(await browser.text(".fate"), "Everything died at generation 130.");
    await browser.press("Undo");
    await browser.press("Export CSV");
    assert.equal(`${await browser.downloaded(/\.csv$/)}`.trim().split("\n").length, 1 + 201);
    await browser.reload();
    assert.equal(await browser.text(".fate"), "The board is empty.");
  });

  it("takes a refused rule, number of colours or size off its control while the board plays", async () => {
    await openFresh("lab.html");
    await paste(browser, "x = 2, y = 2, rule = Immigration3:P20,20\n2C$2C!");
    await browser.press("Board");
    await browser.press("Play");
    const shown = () =>
      browser.run(() => ["named-rule", "colors", "columns"].map((id) => document.getElementById(id).value));
    for (const [control, value] of Object.entries({ "#named-rule": "Immigration", "#colors": 2, "#columns": 1 })) {
      await browser.set(control, value);
      if (control === "#columns") await browser.press("Resize");
      assert.match(await browser.text(".toast"), /Colour 3 is on the board|cells span/);
      assert.deepEqual(await shown(), ["B3/S23", "3", "20"]);
    }
    await browser.set("#edges", "wrap");
    assert.deepEqual(await browser.run((game) => [game.edges, game.paused]), ["wrap", false]);
  });

  it("saves a board with its size and position, stamps a saved board, and starts anew", async () => {
    await openFresh("lab.html");
    const usual = await size();
    await browser.press("Board");
    await browser.run(() => {
      [document.querySelector("#columns").value, document.querySelector("#rows").value] = [120, 80];
    });
    await browser.press("Resize");
    await browser.press("Library");
    await browser.press("Stamp Glider");
    await stroke(browser, [12, 12]);
    const board = [await size(), await liveCells(browser)];
    await browser.press("Files");
    await browser.press("Save");
    await browser.press("New");
    assert.deepEqual([await size(), await liveCells(browser)], [usual, ""]);
    await browser.press("Open Untitled");
    assert.deepEqual([await size(), await liveCells(browser)], board);
    assert.equal(await browser.run(() => document.querySelector("#edges").value), "dead");
    await browser.press("Stamp Untitled");
    await stroke(browser, [60, 40]);
    assert.equal(await browser.run((game) => game.census[0]), 10);
  });

  it("lists unsaved work that a link or another board replaced", async () => {
    await openFresh("lab.html");
    await stroke(browser, [1, 1], [2, 1]);
    await browser.press("Files");
    await browser.set("#board-name", "Pair");
    await browser.press("New");
    await stroke(browser, [4, 4]);
    await browser.set("#board-name", "Dot");
    await browser.until(() => sessionStorage.getItem("immigration-game.draft.v1")?.includes("Dot"));
    await browser.open(site.url("lab.html#board=3o!"));
    await browser.press("Files");
    await browser.press("Recent unsaved work");
    for (const [name, cells] of Object.entries({ Pair: "1,1=1 2,1=1", Dot: "4,4=1" })) {
      await browser.press(`Open unsaved ${name}`);
      assert.equal(await liveCells(browser), cells);
    }
  });

  it("lists a drawing that was run and then edited, and a pasted board that another replaced", async () => {
    await openFresh("lab.html");
    await paste(browser, "#N Row\nx = 5, y = 1, rule = B3/S23:P9,9\n5o!");
    await browser.press("Open Block");
    await browser.press("New");
    await stroke(browser, [1, 1], [3, 1]);
    await browser.press("Step");
    await browser.reload();
    await browser.press("Files");
    await stroke(browser, [9, 9]);
    await browser.set("#board-name", "Edited");
    await browser.reload();
    await browser.press("Files");
    await browser.press("Recent unsaved work");
    await browser.button("Open unsaved Row");
    await browser.press("Open unsaved Untitled");
    await browser.press("Reset");
    assert.equal(await liveCells(browser), "1,1=1 2,1=1 3,1=1");
  });

  it("takes a double click as one press, and loses no click to a rename", async () => {
    await openFresh("lab.html");
    await browser.press("Files");
    for (const [index, name] of ["A", "B", "C"].entries()) {
      await stroke(browser, [index, 0]);
      await browser.set("#board-name", name);
      await doubleClick("Save");
    }
    await untilSavedNames(browser, "C,B,A");
    await doubleClick("Delete B");
    await untilSavedNames(browser, "C,A");
    await stroke(browser, [5, 5]);
    await browser.press("Undo delete");
    await untilSavedNames(browser, "C,B,A");

    await browser.find('[aria-label="Rename B"]').sendKeys("e");
    await browser.find('[aria-label="Rename A"]').click();
    await browser.button("Open Be");
    await browser.keys("nn");
    await browser.press("Open Be");
    await browser.button("Open Ann");
    assert.deepEqual([await generation(), await liveCells(browser)], [0, "0,0=1 1,0=1"]);
  });

  it("exports the name and credits of the board that is there", async () => {
    await openFresh("lab.html");
    await paste(browser, "#N A\n#O <b>Someone</b>\n#C A remark.\n3o!");
    await browser.press("Open Block");
    await browser.press("Undo");
    assert.match(await exported(), /^#N A\n#O <b>Someone<\/b>\n#C A remark\.\n/m);
    await browser.set("#board-name", "Gödel’s 滑翔機");
    await browser.reload();
    assert.match(await exported(), /^#N Gödel’s 滑翔機\n#O <b>Someone/m);
    assert.equal(await browser.text(".label"), "Gödel’s 滑翔機 · <b>Someone</b><b>Someone</b>\nA remark.");
  });

  it("withdraws a refusal once the board changes, and shows the tool in use after Back", async () => {
    await openFresh("lab.html");
    await paste(browser, "99999999999o!");
    await browser.untilText(".toast", /Too large/);
    await stroke(browser, [1, 1]);
    assert.deepEqual([await browser.text(".toast"), await canUndoAndRedo(browser)], ["", [true, false]]);

    await choose(browser, "tool", "erase");
    await browser.visit(site.page(""));
    await browser.driver.navigate().back();
    await browser.ready();
    await stroke(browser, [3, 3]);
    const shown = await browser.run(() => document.querySelector("[name=tool]:checked").value);
    assert.equal(await liveCells(browser), shown === "draw" ? "1,1=1 3,3=1" : "1,1=1");
  });
});
