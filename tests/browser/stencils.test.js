// Rounds that open with words, a logo or the time.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { inEachBrowser } from "../support/suite.js";

/** A frame with a hole in it, on white. */
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#fff"/><path d="M3 3h3v3H3z" fill="none" stroke="#06f"/></svg>';

inEachBrowser("a name in lights", ({ browser, site, elsewhere, script, embed, openFresh }) => {
  /** The live cells' shape, if they stand alone at generation 0 in every colour. */
  const shape = () =>
    browser.run((game) => {
      const cells = game.getCells();
      const isAlone = !cells.subarray(0, game.columns * Math.floor(game.rows / 5)).some(Boolean);
      return game.generation === 0 && isAlone && game.census.every(Boolean) && cells.map(Boolean).join("");
    });
  const set = (name, value) => browser.run((game, name, value) => game.setAttribute(name, value), name, value);

  it("opens each round with words in any script, which stay text", async () => {
    await embed('<immigration-game paused text="Hello" round-limit="9"></immigration-game>');
    const shapes = [await shape()];
    await browser.run((game) => game.advance(9));
    assert.equal(await shape(), shapes[0]);
    for (const text of [
      "HELLO",
      "<img src=x onerror=alert(1)>",
      "Привет",
      "مرحبا",
      "生命游戏",
      "สวัสดีชาวโลกทุกคน",
      "a few more words ".repeat(11),
    ]) {
      await browser.run((game) => game.step(3));
      await set("text", text);
      shapes.push(await shape());
      assert.equal(await browser.run((game) => game.text), text.trim());
    }
    assert.ok(shapes.every(Boolean) && new Set(shapes).size === shapes.length);
    await browser.consoleLines();
    await set("text", "x".repeat(201));
    assert.deepEqual([await shape(), /longer than 200/.test(await browser.consoleLines())], [false, true]);
  });

  it("opens with words that are first set while it plays, however late their code arrives", async () => {
    await embed("<immigration-game paused></immigration-game>");
    await browser.run((game) => {
      game.text = "Hello";
      game.step(5);
    });
    await eventually(shape);
  });

  it("holds its words and then plays, and under reduced motion keeps them", async (test) => {
    const pass = await stopClock(browser, test);
    await embed('<immigration-game text="Hello"></immigration-game>');
    const words = await shape();
    await pass(2500);
    assert.ok(words && (await shape()) === words);
    await pass(4500);
    assert.ok(await browser.run((game) => game.generation > 2));
    await browser.preferLessMotion(test);
    await embed('<immigration-game text="Hello"></immigration-game>');
    assert.deepEqual([await shape(), await browser.run((game) => game.paused)], [words, true]);
  });

  it("opens with a picture by the time it is ready, and names the cause if it cannot", async () => {
    await embed(`<immigration-game paused text="Hello" image="${elsewhere.add("logo.svg", LOGO)}"></immigration-game>`);
    const [logo, columns] = [await shape(), await browser.run((game) => game.columns)];
    const middleRow = logo.slice(Math.floor(logo.length / columns / 2) * columns).slice(0, columns);
    assert.match(middleRow, /^0+1+0+1+0+$/);
    const failures = [
      ["/missing.png", /HTTP 404/],
      [elsewhere.add("words.png", "Not a picture"), /no picture that this browser knows/],
      [site.add("closed.svg", LOGO, { "access-control-allow-origin": "null" }), /CORS/],
      [elsewhere.add("blank.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), /no shape in it/],
    ];
    for (const [url, cause] of failures) {
      const failure = (game, url) =>
        new Promise((resolve) => {
          game.addEventListener("error", ({ message }) => resolve(message));
          game.setAttribute("image", url);
        });
      assert.match(await browser.run(failure, url), cause);
      assert.equal(await shape(), logo);
    }
    await browser.run((game) => game.removeAttribute("image"));
    assert.ok((await shape()) && (await shape()) !== logo);
    await browser.open(
      elsewhere.page(`${script()}<immigration-game image="/missing.png" onerror="window.said = true">`),
    );
    await browser.until(() => window.said);
  });

  it("shows all of an SVG that has no size", async () => {
    const ring = '<circle cx="400" cy="400" r="300" fill="none" stroke="red" stroke-width="80"/>';
    const shapes = [];
    for (const [index, size] of ["", 'width="800" height="800"'].entries()) {
      const image = elsewhere.add(`ring-${index}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${ring}</svg>`);
      await embed(`<immigration-game paused cell-size="4" image="${image}"></immigration-game>`);
      shapes.push([...(await shape())]);
    }
    const [different, alive] = [(cell, at) => cell !== shapes[1][at], (cell) => cell === "1"].map(
      (test) => shapes[0].filter(test).length,
    );
    assert.ok(different < alive / 10, `${different} of ${alive}`);
  });

  it("takes a font that arrives after the start", async () => {
    await embed('<immigration-game paused text="Willing" style="font-family:Late,serif"></immigration-game>');
    const first = await shape();
    const sources = ["DejaVu Sans Mono", "Liberation Mono", "Menlo Regular"].map((name) => `local("${name}")`);
    const addStyle = (_, textContent) =>
      document.head.append(Object.assign(document.createElement("style"), { textContent }));
    await browser.run(addStyle, `@font-face { font-family: Late; src: ${sources} }`);
    await eventually(async () => ![first, false].includes(await shape()));
  });

  it("breaks lines where the browser would, and gives each its own direction", async (test) => {
    await browser.beforePages(test, () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.lines?.push([text, this.direction]);
        fillText.call(this, text, ...place);
      };
    });
    await embed('<immigration-game paused text="Hi" style="width:300px;height:600px;rotate:30deg"></immigration-game>');
    const linesOf = (text) =>
      browser.run((game, text) => {
        window.lines = [];
        game.text = text;
        return window.lines;
      }, text);
    assert.deepEqual(await linesOf("Hi!\nמזל!"), [
      ["Hi!", "ltr"],
      ["מזל!", "rtl"],
    ]);
    const textsOf = async (text) => (await linesOf(text)).map(([line]) => line);
    assert.deepEqual(await textsOf("100\u00a0000 people"), ["100\u00a0000", "people"]);
    const quoted = await textsOf("彼は「はい」と「いいえ」と「また」と言った。");
    assert.ok(quoted.length > 2 && !quoted.some((line) => /「$|^[」。]/.test(line)), `${quoted}`);
    const unspaced = await textsOf("abcdefghij".repeat(20));
    assert.ok(unspaced.length > 5 && unspaced.join("") === "abcdefghij".repeat(20), `${unspaced}`);
  });

  it("shows the time, and at each minute ends the round as at its limit", async (test) => {
    const pass = await stopClock(browser, test, { date: [2030, 0, 1, 10, 41, 57] });
    await embed('<immigration-game paused opening="clock" dominance="100"></immigration-game>');
    const first = await shape();
    await browser.run((game) => {
      game.addEventListener("roundend", ({ detail }) => Object.assign(window, { reason: detail.reason }));
      game.speed = 1;
      game.step();
      game.play();
    });
    await pass(2900);
    assert.equal(await browser.run(() => window.reason), null);
    await pass(6000);
    const second = await shape();
    for (const [text, expected] of [
      ["10:41", first],
      ["10:42", second],
    ]) {
      await set("text", text);
      assert.equal(await shape(), expected);
    }
    assert.equal(await browser.run(() => window.reason), "limit");
  });

  it("is on the page, and in its links, snippets and download, but not in a link of release 1", async (test) => {
    await stopClock(browser, test);
    const text = 'Tom & "Jerry"';
    await openFresh("?paused");
    await browser.press("More");
    await browser.find("[name=text]").sendKeys(text, Key.ENTER);
    assert.ok(await shape());
    await browser.press("Copy link");
    await browser.untilText(".toast", /font/);
    const link = await browser.clipboard();
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    const file = pathToFileURL(browser.keep("saver.html", await browser.downloaded(/\.html$/)));
    await browser.press("Embed");
    const snippet = await browser.find("[data-snippet=tag] textarea").getProperty("value");
    await browser.open(site.url("?seed=7&paused"));
    assert.equal(await shape(), false);
    await browser.open(site.url("?paused"));
    await browser.set("[name=opening]", "clock");
    assert.deepEqual([Boolean(await shape()), await browser.run((game) => game.text)], [true, ""]);
    for (const address of [link, `${file}`, elsewhere.page(`<meta charset="utf-8">${snippet}`)]) {
      await browser.open(address);
      assert.deepEqual([await browser.run((game) => game.text), Boolean(await shape())], [text, true]);
    }
  });
});
