// The Embed dialog and the one file.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { eventually } from "../support/browser.js";
import { serve } from "../support/server.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("taking it elsewhere", ({ browser, site, elsewhere, script, openFresh }) => {
  const openDialog = async () => {
    await openFresh("?colors=5&palette=ember");
    await browser.press("Embed");
    await browser.until(() => [...document.querySelectorAll(".embed textarea")].every(({ value }) => value));
  };
  const runsWithSettings = async () => {
    await browser.untilMoving();
    assert.deepEqual(await browser.run((game) => [game.colors, game.palette, game.clientHeight > 100]), [
      5,
      "ember",
      true,
    ]);
  };
  const copy = async (name) => {
    await openDialog();
    await browser.press(`Copy the ${name}`);
    await browser.untilText(".snippets", /Copied/);
    return browser.clipboard();
  };

  it("offers the self-contained snippet first on localhost, and says why", async () => {
    await openDialog();
    assert.deepEqual(
      await browser.run(() => [...document.querySelectorAll("[data-snippet]")].map(({ dataset }) => dataset.snippet)),
      ["inline", "tag", "iframe"],
    );
    assert.ok(await browser.find(".local-note").isDisplayed());
  });

  it("gives a tag that runs as pasted", async () => {
    await browser.open(elsewhere.page(await copy("tag")));
    await runsWithSettings();
  });

  it("gives an iframe that runs as pasted, and may go fullscreen in a sandbox", async () => {
    await browser.visit(elsewhere.page((await copy("iframe")).replace("<iframe", '<iframe sandbox="allow-scripts"')));
    await browser.inFrame(async () => {
      await runsWithSettings();
      assert.ok(await browser.run(() => document.fullscreenEnabled));
    });
  });

  it("gives a self-contained snippet that runs from disk, with its notices", async () => {
    const snippet = await copy("self-contained snippet");
    await browser.open(`${pathToFileURL(browser.keep("post.html", snippet))}`);
    await runsWithSettings();
    assert.match(snippet, /Third-party notices.*wasm-bindgen/s);
  });

  it("gives an iframe that keeps its settings where a redirect drops the query", async (test) => {
    const snippet = await copy("iframe");
    const host = await serve({ hidesHtml: true });
    test.after(() => host.close());
    await browser.visit(elsewhere.page(snippet.replace(site.origin, host.origin)));
    await browser.inFrame(runsWithSettings);
  });

  it("gives a self-contained snippet that lets a later tag load its `src`", async () => {
    const tag = `${script()}<immigration-game id="later" src="${elsewhere.add("block.cells", "OO\nOO")}"></immigration-game>`;
    await browser.open(elsewhere.page((await copy("self-contained snippet")) + tag));
    await runsWithSettings();
    assert.deepEqual(await browser.run(() => window.later.ready.then(() => window.later.census)), [4, 0, 0]);
  });

  /** Opens the page on a pattern from the lab. It has no grid, so the window gives its size. */
  const openOnPattern = async () => {
    const file = '#N 100% "<R>" + co\nx = 0, y = 0, rule = Immigration\n.2A$2A$.A5$11.2B$10.2B$11.B!';
    await openFresh(`?paused&edges=dead#board=${encodeURIComponent(file)}`);
    await browser.until((game) => game.census[1] === 5);
  };
  const snippets = async () => {
    await browser.press("Embed");
    return browser.until(() => {
      const sections = [...document.querySelectorAll("[data-snippet]")];
      const texts = sections.map((section) => [section.dataset.snippet, section.querySelector("textarea").value]);
      return texts.every(([, text]) => text) && Object.fromEntries(texts);
    });
  };
  /** All that decides how a paused board will go, once it has cells. */
  const start = () =>
    browser.until(
      (game) => game.census.some(Boolean) && [game.columns, game.rows, game.rule, game.edges, game.getCells().join("")],
    );

  it("gives snippets that run a pattern from the lab, in a sandbox with no CORS too", async () => {
    await openOnPattern();
    const expected = await start();
    await browser.run((game) => game.advance(9));
    const { tag, iframe, inline } = await snippets();
    assert.ok(await browser.find(".pattern-note").isDisplayed());
    for (const snippet of [tag, inline]) {
      await browser.open(elsewhere.page(snippet.replace(" controls", " paused")));
      assert.deepEqual(await start(), expected);
    }
    const frame = iframe.replace(site.origin, elsewhere.origin).replace("#", "#paused&");
    await browser.visit(site.page(frame.replace("<iframe", '<iframe sandbox="allow-scripts"')));
    assert.deepEqual(await browser.inFrame(start), expected);
  });

  it("gives the board as it is once its rule has changed, and no pattern once the page has left it", async () => {
    await openOnPattern();
    await browser.run((game) => game.advance(9));
    await browser.set("[name=edges]", "wrap");
    const [expected, { tag }] = [await start(), await snippets()];
    await browser.press("Close");
    await browser.press("Reseed");
    assert.doesNotMatch((await snippets()).tag, /data:|columns/);
    assert.equal(await browser.find(".pattern-note").isDisplayed(), false);
    await browser.open(elsewhere.page(tag.replace(" controls", " paused")));
    assert.deepEqual(await start(), expected);
  });

  it("says when a pattern is too large for an iframe, and when an iframe's is unreadable", async () => {
    await openFresh("?paused&columns=1400&rows=900");
    await browser.run((game) => game.setCells(Uint8Array.from(game.getCells(), (_, index) => 1 + (index % 3))));
    await browser.press("Embed");
    await browser.untilText(".embed-status", /too large for an iframe/);
    assert.equal(await browser.find("[data-snippet=iframe] textarea").getProperty("value"), "");
    await browser.visit(site.url(`embed-board.html#board=${encodeURIComponent("x = 1, y = 1, rule = B0/S\no!")}`));
    await browser.untilText("main", /The pattern could not be opened\..*B0/);
  });

  it("gives a tag that says what it is, if its host has no CORS", async (test) => {
    const snippet = await copy("tag");
    site.intercept = () => ({ headers: { "access-control-allow-origin": "null" } });
    test.after(() => Object.assign(site, { intercept: () => undefined }));
    await browser.visit(elsewhere.page(snippet));
    assert.match(await browser.find("immigration-game").getText(), /Game of Life board/);
  });

  it("says Copied only of what is on the clipboard, and tries a snippet again that failed to load", async () => {
    const labels = () =>
      browser.run(() =>
        [...document.querySelectorAll("[data-snippet] button")].map((button) => button.textContent).join(),
      );
    await openFresh();
    await browser.run(() => {
      window.realFetch = fetch;
      window.fetch = async () => new Response("", { status: 503 });
    });
    await browser.press("Embed");
    await browser.press("Copy the self-contained snippet");
    await browser.untilText(".embed-status", /HTTP 503/);
    assert.equal(await labels(), "Copy,Copy,Copy");
    await browser.run(() => void Object.assign(window, { fetch: window.realFetch }));
    for (const [name, expected] of [
      ["tag", "Copy,Copied,Copy"],
      ["iframe", "Copy,Copy,Copied"],
      ["self-contained snippet", "Copied,Copy,Copy"],
    ]) {
      await browser.press(`Copy the ${name}`);
      await eventually(async () => (await labels()) === expected, expected);
    }
  });

  /** A board at rest: a red block in the top left quarter, and a green one in the bottom right. */
  const openDialogOnBlocks = async (query) => {
    await openFresh(`?paused&palette=red,lime&look=tiles&camera=still&cell-size=40&${query}`);
    await browser.run((game) => {
      const cells = new Uint8Array(game.columns * game.rows);
      for (const corner of [0, 1, game.columns, game.columns + 1]) {
        cells[4 * game.columns + 7 + corner] = 1;
        cells[14 * game.columns + 23 + corner] = 2;
      }
      game.setCells(cells);
    });
    await browser.press("Embed");
    await browser.until(() => document.querySelector(".embed immigration-game").ready.then(() => true));
  };
  /** The quarter of a picture that has the most of each of red and green, counted in reading order. */
  const quartersOf = ({ data, width, height }) =>
    [0, 1].map((channel) => {
      const counts = [0, 0, 0, 0];
      for (let pixel = 0; pixel < width * height; pixel++) {
        const quarter = (pixel % width >= width / 2) + 2 * (pixel >= (width * height) / 2);
        counts[quarter] += data[4 * pixel + channel] > 200 && data[4 * pixel + 1 - channel] < 80;
      }
      return Math.max(...counts) > (width * height) / 400 ? counts.indexOf(Math.max(...counts)) : "none";
    });

  it("previews the page's own board, and saves the preview as a picture and as a wallpaper", async () => {
    await openDialogOnBlocks("");
    const save = async (name) => {
      await browser.press(name);
      return PNG.sync.read(await browser.downloaded(/\.png$/));
    };
    const [picture, wallpaper] = [await save("Save a picture"), await save("Save a wallpaper")];
    assert.deepEqual([picture.width, quartersOf(picture), quartersOf(wallpaper)], [1280, [0, 3], [0, 3]]);
    assert.deepEqual([wallpaper.width, wallpaper.height], await browser.run(() => [screen.width, screen.height]));
    await browser.run(() => document.querySelector(".embed immigration-game").clear());
    assert.deepEqual(quartersOf(await save("Save a picture")), ["none", "none"]);
    assert.deepEqual(await browser.run((game) => game.census), [4, 4, 0]);
  });

  it("films that board for ten seconds, on a transparent background too", async () => {
    await openDialogOnBlocks("background=transparent");
    await browser.press("Save a time-lapse");
    const film = elsewhere.add("film", await browser.downloaded(/\.(mp4|webm)$/));
    await browser.visit(elsewhere.page(""));
    const [seconds, width, data] = await browser.run(async (_, film) => {
      const video = document.createElement("video");
      const setAndAwait = (properties, type) =>
        new Promise((resolve, reject) => {
          video.addEventListener(type, resolve, { once: true });
          video.onerror = () => reject(new Error(`The film does not play: ${video.error.message}`));
          Object.assign(video, properties);
        });
      // Firefox may drop a seek that is asked for before the film has loaded.
      await setAndAwait({ src: URL.createObjectURL(await (await fetch(film)).blob()) }, "loadeddata");
      await setAndAwait({ currentTime: 99 }, "seeked");
      const seconds = video.currentTime;
      await setAndAwait({ currentTime: 5 }, "seeked");
      const context = new OffscreenCanvas(128, 72).getContext("2d");
      context.drawImage(video, 0, 0, 128, 72);
      return [seconds, video.videoWidth, [...context.getImageData(0, 0, 128, 72).data]];
    }, film);
    assert.ok(seconds > 8 && width === 1280, `${seconds} s, ${width} px`);
    assert.deepEqual(quartersOf({ data, width: 128, height: 72 }), [0, 3]);
  });

  it("films a portrait board as a portrait", async () => {
    await openFresh("?paused&columns=30&rows=60&round-limit=50");
    await browser.press("Embed");
    await browser.run(() => {
      const { captureStream } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.captureStream = function () {
        window.filmed = [this.width, this.height];
        return captureStream.call(this);
      };
    });
    await browser.press("Save a time-lapse");
    assert.deepEqual(await browser.until(() => window.filmed), [640, 1280]);
  });

  it("writes the scene and the settings that count over it into the snippets and the one file", async () => {
    assert.match(await copy("tag"), /<immigration-game scene="frontier" colors="5" palette="ember" /);
    await openFresh("?look=tiles&camera=still");
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    await browser.open(`${pathToFileURL(browser.keep("saver.html", await browser.downloaded(/\.html$/)))}`);
    assert.deepEqual(await browser.run((game) => [game.look, game.camera, game.onResize]), ["tiles", "still", "keep"]);
  });

  it("downloads one file that runs with its settings, on a host that calls it hidden and wants no motion", async (test) => {
    await openFresh("?colors=5&palette=ember");
    for (const button of ["Download", "Save the file"]) await browser.press(button);
    const file = browser.keep("saver.html", await browser.downloaded(/^immigration-saver\.html$/));
    await browser.beforePages(test, () => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
      const original = matchMedia;
      window.matchMedia = (query) => original(query.includes("reduced-motion") ? "all" : query);
    });
    await browser.consoleLines();
    await browser.open(`${pathToFileURL(file)}`);
    await runsWithSettings();
    const opacity = (wanted) =>
      browser.until((_, wanted) => getComputedStyle(document.querySelector(".dock")).opacity === wanted, wanted);
    await opacity("0");
    await browser.driver.actions().move({ x: 90, y: 90 }).perform();
    await opacity("1");
    await browser.set("[name=colors]", 2);
    await browser.reload();
    assert.equal(await browser.run((game) => game.colors), 2);
    assert.deepEqual(
      [await browser.run(() => performance.getEntriesByType("resource").length), await browser.consoleLines()],
      [0, []],
    );
  });
});
