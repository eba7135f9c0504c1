// Boards into and out of the lab.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { goTo, liveCells, paste, pasteFile, stroke, untilSavedNames } from "../support/lab.js";
import { useBrowser } from "../support/suite.js";

const CONTEST = "x = 3, y = 3, rule = Immigration:T20,20\n.AB$2A$.B!";

describe("the lab's files", () => {
  const { browser, site, openFresh } = useBrowser();
  const withContest = async () => {
    await openFresh("lab.html");
    await pasteFile(browser, CONTEST);
    return liveCells(browser);
  };
  const save = async (name) => {
    await browser.set("#board-name", name);
    await browser.press("Save");
    await browser.untilText(".toast", new RegExp(`Saved .${name}`));
  };

  it("exports every format, and imports its own export", async () => {
    const cells = await withContest();
    const exported = async (button, name) => {
      await browser.press(button);
      return browser.downloaded(name);
    };
    const rle = await exported("Coloured RLE", /\.rle$/);
    assert.match(`${rle}`, /Immigration:T20,20\n.AB\$2A\$.B!\n@RULE Immigration\n@TABLE/);
    assert.match(`${await exported("Colourless RLE", /\.rle$/)}`, /B3\/S23:T20,20\nb2o\$2o\$bo!\n$/);
    assert.equal(`${await exported("Plaintext", /\.cells$/)}`, ".OO\nOO.\n.O.\n");
    assert.match(`${await exported("Rule file", /^Immigration\.rule$/)}`, /^@RULE Immigration/);
    const picture = PNG.sync.read(await exported("PNG", /\.png$/));
    assert.equal(
      picture.data.readUInt32BE(4 * ((9 * 24 + 10) * picture.width + 11 * 24 + 10)).toString(16),
      "ffbb44ff",
    );

    await browser.press("Clear");
    await browser.find("#pattern-file").sendKeys(browser.keep("board.rle.gz", gzipSync(rle)));
    await browser.until((game) => game.census[0]);
    assert.equal(await liveCells(browser), cells);
  });

  it("takes a dropped file and pasted text, and leaves the board alone if they are broken", async () => {
    await openFresh("lab.html");
    const send = (type, text) =>
      browser.run(
        (_, type, text) => {
          const data = new DataTransfer();
          if (type === "drop") data.items.add(new File([text], "dropped.lif"));
          else data.setData("text/plain", text);
          document.body.dispatchEvent(
            type === "drop"
              ? new DragEvent(type, { dataTransfer: data, bubbles: true })
              : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
          );
        },
        type,
        text,
      );
    await send("drop", "#Life 1.06\n0 0\n1 0\n");
    await browser.until((game) => game.census[0] === 2);
    await send("paste", "Look:\n\nx = 200, y = 1\n200o!");
    await send("paste", "x = 1, y = 1\no$\n2?!");
    await browser.untilText(".toast", /Unexpected character '\?'.*line 3/);
    await send("paste", "x = 1, y = 1, rule = B3/S23:P5000,1\no!");
    await browser.untilText(".toast", /Too large: 5000x1/);
    assert.equal(await browser.run((game) => game.census[0]), 200);
  });

  it("carries a board in a link, and sends it to the saver's referee", async () => {
    const cells = await withContest();
    await browser.press("Copy link");
    await browser.untilText(".toast", /copied/);
    const link = await browser.clipboard();
    await openFresh("lab.html");
    await browser.open(link);
    assert.equal(await liveCells(browser), cells);

    await browser.press("Files");
    await browser.press("Play in the saver");
    await browser.until((game) => !location.pathname.includes("lab") && game.columns === 20);
    const verdict = await browser.run(
      (game) =>
        new Promise((resolve) => {
          game.addEventListener("roundend", ({ detail }) => resolve(detail.reason));
          game.advance(20_000);
          resolve(null);
        }),
    );
    assert.ok(verdict);
    await browser.until((game) => game.columns > 100);
  });

  it("renames, deletes with undo, exports all and imports", async () => {
    const cells = await withContest();
    await save("One");
    await save("Two");
    await browser.set('[aria-label="Rename One"]', "First");
    await browser.press("Delete First");
    await untilSavedNames(browser, "Two");
    await browser.press("Undo delete");
    await untilSavedNames(browser, "Two,First");
    await browser.press("Export all");
    const archive = browser.keep("boards.json", await browser.downloaded(/\.json$/));

    await openFresh("lab.html");
    await browser.press("Files");
    for (const report of [/Imported 2 of 2/, /Imported 0 of 2/]) {
      await browser.find("#boards-file").sendKeys(archive);
      await browser.untilText(".toast", report);
    }
    await untilSavedNames(browser, "Two,First");
    await browser.press("Open First");
    assert.equal(await liveCells(browser), cells);
  });

  it("keeps two tabs' work and saves apart", async () => {
    const cells = await withContest();
    await save("Mine");
    const first = await browser.driver.getWindowHandle();
    await browser.driver.switchTo().newWindow("tab");
    await browser.open(site.url("lab.html"));
    await browser.press("Clear");
    await stroke(browser, [1, 1]);
    await browser.press("Files");
    await save("Mine");
    await browser.reload();
    assert.equal(await liveCells(browser), "1,1=1");
    await browser.driver.close();
    await browser.driver.switchTo().window(first);
    await untilSavedNames(browser, "Mine,Mine");
    await browser.reload();
    assert.equal(await liveCells(browser), cells);
  });

  it("carries the start of a run in a link that is pasted, and copies short text", async () => {
    const cells = await withContest();
    await goTo(browser, 5);
    await browser.press("Copy link");
    await browser.untilText(".toast", /Link copied/);
    const link = await browser.clipboard();
    await browser.press("New");
    await paste(browser, link);
    await browser.press("Reset");
    assert.equal(await liveCells(browser), cells);

    await browser.press("Library");
    await browser.press("Open Glider");
    await browser.press("Files");
    await browser.press("Copy as text");
    await browser.untilText(".toast", /without colours/);
    assert.match(await browser.clipboard(), /^#N Glider\n(#CXRLE.*\n)?x = 3, y = 3, rule = B3\/S23\nbo\$2bo\$3o!\n$/m);
  });

  it("stores a pattern pasted into a running board, without waiting for the page to close", async () => {
    await openFresh("lab.html");
    await browser.press("Play");
    await paste(browser, "#N Pasted\n3o!");
    const first = await browser.driver.getWindowHandle();
    await browser.until(
      () =>
        !Object.keys(localStorage).some((key) => key.includes("pending")) &&
        sessionStorage.getItem("immigration-game.draft.v1")?.includes("Pasted"),
    );
    await browser.driver.switchTo().newWindow("tab");
    await browser.open(site.url("lab.html"));
    assert.equal(await browser.text(".label summary"), "Pasted");
    await browser.driver.close();
    await browser.driver.switchTo().window(first);
  });

  it("brings back a huge board after a reload, or says that it is lost", async () => {
    await openFresh("lab.html?columns=3200&rows=3200");
    await browser.press("Board");
    await browser.press("Random fill");
    await browser.set("#board-name", "Mine");
    const census = await browser.run((game) => `${game.census}`);
    await browser.reload();
    if ((await browser.run((game) => `${game.census}`)) !== census)
      assert.match(await browser.text(".toast"), /were lost/);
  });

  it("shows its progress through an import of 500 boards", async () => {
    await openFresh("lab.html");
    await browser.press("Files");
    await browser.run(() => {
      const bar = document.querySelector(".import-progress");
      new MutationObserver(() => (window.shownOf ||= !bar.hidden && bar.max)).observe(bar, { attributes: true });
    });
    const boards = Array.from({ length: 500 }, (_, saved) => ({
      version: 1,
      id: `${saved}`,
      name: "Row",
      saved,
      rle: "3o!",
    }));
    const archive = JSON.stringify({ format: "immigration-game-boards", version: 1, boards });
    await browser.find("#boards-file").sendKeys(browser.keep("boards.json", archive));
    await browser.untilText(".toast", /Imported 500 of 500/);
    assert.equal(await browser.run(() => window.shownOf), 500);
  });

  it("imports a file of boards that an editor has saved again in another encoding", async () => {
    const archiveOf = (name) => {
      const boards = [{ version: 1, id: name, name, saved: 1, rle: "3o!" }];
      return JSON.stringify({ format: "immigration-game-boards", version: 1, boards }, null, 2).replaceAll(
        "\n",
        "\r\n",
      );
    };
    const files = {
      "Café 猫": (text) => Buffer.from(`\ufeff${text}`),
      "Little 猫": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
      "Big 猫": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      Unmarked: (text) => Buffer.from(text, "utf16le"),
    };
    await openFresh("lab.html");
    await browser.press("Files");
    for (const [name, encode] of Object.entries(files)) {
      await browser.find("#boards-file").sendKeys(browser.keep("boards.json", encode(archiveOf(name))));
      await browser.button(`Open ${name}`);
    }
  });

  it("imports a file of boards as large as ten dense ones make", async () => {
    await openFresh("lab.html");
    const boards = [{ version: 1, id: "a", name: "Row", saved: 0, rle: "3o!" }];
    const archive = JSON.stringify({ format: "immigration-game-boards", version: 1, boards }).padEnd(142e6);
    await browser.find("#boards-file").sendKeys(browser.keep("boards.json", archive));
    await browser.untilText(".toast", /Imported 1 of 1/);
  });

  it("offers a download when a save fails", async (test) => {
    await browser.beforePages(test, () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await withContest();
    await browser.press("Save");
    await browser.untilText(".toast", /could not be saved\. The browser's storage is full/);
    await browser.press("Download it");
    assert.match(`${await browser.downloaded(/\.rle$/)}`, /\.AB\$2A\$\.B!/);
  });
});
