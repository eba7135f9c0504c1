// What someone drew in the lab is kept, and the page says so when it cannot be.
import assert from "node:assert/strict";
import { it } from "node:test";
import { eventually } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { goTo, liveCells, paste, stroke, untilSavedNames } from "../support/lab.js";
import { inEachBrowser } from "../support/suite.js";

const ROW = "3,3=1 4,3=1 5,3=1 6,3=1 7,3=1 8,3=1";

/** While `window.isFull`, the database refuses every write. Give it to `beforePages`. */
function makeFillable() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return put.call(this, record);
  };
}

inEachBrowser("the lab's keeping of work", ({ browser, site, openFresh }) => {
  const drawRow = (row = 3) => stroke(browser, [3, row], [8, row]);
  const fillDatabase = (isFull = true) => browser.run((_, isFull) => void Object.assign(window, { isFull }), isFull);
  const untilStored = () => browser.until(() => !Object.keys(localStorage).some((key) => key.includes("pending")));
  const asksBeforeLeaving = () => browser.run(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const unsavedNames = async () => {
    await untilStored();
    await browser.press("Files");
    await browser.press("Recent unsaved work");
    await browser.until(() => document.querySelector(".drafts li"));
    return browser.run(() => [...document.querySelectorAll(".drafts h4")].map((name) => name.textContent));
  };
  const clearDatabase = () =>
    browser.run(
      () =>
        new Promise((resolve) => {
          indexedDB.deleteDatabase("immigration-game").onsuccess = () => resolve();
        }),
    );
  /** Runs `action` in a new tab of the lab, and closes that. */
  const inNewTab = async (action) => {
    const locks = () => browser.run(async () => (await navigator.locks.query()).held.length);
    const [first, locksBefore] = [await browser.driver.getWindowHandle(), await locks()];
    await browser.driver.switchTo().newWindow("tab");
    try {
      await browser.open(site.url("lab.html"));
      return await action();
    } finally {
      // A closed tab's last handlers may run after the driver answers, but those of a page that is left do not.
      await browser.visit(site.page(""));
      await browser.driver.close();
      await browser.driver.switchTo().window(first);
      await eventually(async () => (await locks()) <= locksBefore);
    }
  };

  it("lists each drawing that died, and opens it with its start", async () => {
    await openFresh("lab.html");
    for (const [row, generation] of [
      [3, 20],
      [9, 40],
      [12, 60],
    ]) {
      await drawRow(row);
      await goTo(browser, generation);
    }
    assert.equal(await liveCells(browser), "");
    await browser.press("Clear");
    await browser.reload();
    assert.deepEqual([await liveCells(browser), (await unsavedNames()).length], ["", 3]);
    await browser.find(".drafts li:last-child button[aria-label^=Open]").click();
    await browser.press("Reset");
    assert.equal(await liveCells(browser), ROW);
  });

  it("keeps a drawing that was erased and brought back by Undo", async () => {
    await openFresh("lab.html");
    await drawRow();
    await drawRow();
    await untilStored();
    await browser.press("Undo");
    await browser.press("Open Block");
    assert.deepEqual(await unsavedNames(), ["Untitled"]);
  });

  it("drops no draft for newer ones, and makes none of what was only looked at", async () => {
    await openFresh("lab.html");
    await drawRow();
    const lengths = Array.from({ length: 32 }, (_, index) => index + 1);
    for (const length of lengths) await paste(browser, `#N Pasted\n${length}o!`);
    for (const length of [40, 41, 42]) {
      await browser.run((_, length) => void Object.assign(location, { hash: `board=${length}o!` }), length);
      await browser.until((game, length) => game.census[0] === length, length);
    }
    await browser.press("Library");
    await browser.press("Open Glider");
    await goTo(browser, 8);
    await browser.reload();
    assert.equal(await browser.run((game) => game.generation), 8);
    assert.deepEqual(await unsavedNames(), [...lengths.map(() => "Pasted"), "Untitled"]);
  });

  it("deletes a draft when told to, takes that back, and does not list a run that is saved", async () => {
    await openFresh("lab.html");
    await paste(browser, "#N Kept\n3o!");
    await paste(browser, "#N Dropped\n4o!");
    await paste(browser, "#N Saved\n5o!");
    await browser.reload();
    await goTo(browser, 3);
    await browser.press("Files");
    await browser.press("Save");
    await untilSavedNames(browser, "Saved");
    assert.deepEqual(await unsavedNames(), ["Dropped", "Kept"]);
    for (const button of ["Delete unsaved Kept", "Undo delete", "Delete unsaved Dropped"]) await browser.press(button);
    await browser.until(
      () => `${[...document.querySelectorAll(".drafts .deleted h4")].map((h) => h.textContent)}` === "Dropped",
    );
    await browser.reload();
    assert.deepEqual(await unsavedNames(), ["Kept"]);
  });

  it("does not delete a drawing that has gone on since it was listed", async () => {
    await openFresh("lab.html");
    await drawRow();
    await unsavedNames();
    await drawRow(6);
    await untilStored();
    await browser.press("Delete unsaved Untitled");
    await browser.untilText(".toast", /was not deleted/);
    await browser.press("Clear");
    await browser.press("Open unsaved Untitled");
    assert.equal(await browser.run((game) => game.census[0]), 12);
  });

  it("saves again after the site's data was cleared, and exports no empty list", async () => {
    await openFresh("lab.html");
    await drawRow();
    await browser.press("Files");
    await browser.press("Save");
    await untilSavedNames(browser, "Untitled");
    await clearDatabase();
    await browser.press("Save");
    await browser.press("Export all");
    assert.match(JSON.parse(await browser.downloaded(/\.json$/)).boards[0].rle, /^6o!$/m);

    await clearDatabase();
    await browser.press("Export all");
    await browser.untilText(".toast", /no saved boards/);
    await untilSavedNames(browser, "");
  });

  it("keeps a saved board's new name while its field has the focus", async () => {
    await openFresh("lab.html");
    await browser.press("Files");
    await browser.press("Save");
    await untilSavedNames(browser, "Untitled");
    await browser.find('[aria-label="Rename Untitled"]').sendKeys(" no more");
    await browser.until(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await browser.reload();
    await untilSavedNames(browser, "Untitled no more");
  });

  it("says that storage is full, and asks before leaving, until the work is stored", async (test) => {
    await browser.beforePages(test, makeFillable);
    await openFresh("lab.html");
    await fillDatabase();
    await drawRow();
    await browser.untilText(".storage-warning", /could not be stored\. The browser's storage is full/);
    await browser.press("Open Block");
    assert.deepEqual([await browser.find(".storage-warning").isDisplayed(), await asksBeforeLeaving()], [true, true]);

    await fillDatabase(false);
    await stroke(browser, [3, 3]);
    await browser.untilText(".storage-warning", /^$/);
    assert.deepEqual([await unsavedNames(), await asksBeforeLeaving()], [["Block", "Untitled"], false]);
  });

  it("says that storage is blocked, and offers a download that opens whole", async (test) => {
    await openFresh("lab.html");
    await browser.beforePages(test, () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    await browser.reload();
    await browser.press("Open Glider");
    assert.equal(await asksBeforeLeaving(), false);
    await browser.press("New");
    await drawRow();
    await goTo(browser, 20);
    await browser.untilText(".storage-warning", /blocks storage/);
    assert.equal(await asksBeforeLeaving(), true);
    await browser.press("Download");
    const file = `${await browser.downloaded(/\.rle$/)}`;
    assert.deepEqual([await browser.text(".storage-warning"), await asksBeforeLeaving()], ["", false]);
    await browser.press("New");
    await paste(browser, file);
    await browser.press("Reset");
    assert.equal(await liveCells(browser), ROW);
  });

  it("finds work that a tab closed on before the database had it", async (test) => {
    await browser.beforePages(test, makeFillable);
    await openFresh("lab.html");
    await inNewTab(async () => {
      await fillDatabase();
      await drawRow();
    });
    await stroke(browser, [1, 1]);
    await browser.reload();
    assert.deepEqual([await browser.text(".toast"), await unsavedNames()], ["", ["Untitled", "Untitled"]]);
  });

  it("keeps no second copy of a draft that the database took just as its page closed", async () => {
    await openFresh("lab.html");
    await drawRow();
    await untilStored();
    await browser.visit(site.page(""));
    await browser.run(() => {
      const draft = sessionStorage.getItem("immigration-game.draft.v1");
      localStorage.setItem(`immigration-game.pending-draft.v1.${JSON.parse(draft).id}`, draft);
    });
    await browser.open(site.url("lab.html"));
    assert.deepEqual(await unsavedNames(), ["Untitled"]);
  });

  it("says once that a closed tab's work is lost, and never that an open tab's is", async (test) => {
    await browser.beforePages(test, makeFillable);
    await browser.beforePages(test, () => {
      // There is room for a note, but not for a board.
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (value.includes("rle")) throw new DOMException("", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    });
    await openFresh("lab.html");
    await fillDatabase();
    await drawRow();
    await browser.untilText(".storage-warning", /is full/);
    await inNewTab(async () => {
      assert.equal(await browser.text(".toast"), "");
      await stroke(browser, [1, 1]);
      await browser.until(() => Object.keys(localStorage).filter((key) => key.includes("pending")).length === 1);
    });

    for (const message of [/last changes were lost/, /^$/]) {
      await browser.visit(site.page(""));
      await browser.until(async () => !(await navigator.locks.query()).held.length);
      await browser.run(() => sessionStorage.clear());
      await browser.open(site.url("lab.html?columns=20"));
      assert.match(await browser.text(".toast"), message);
    }
  });

  it("lists the drafts that release 3 left, and a dead one that release 2 hid", async () => {
    await openFresh("lab.html");
    await browser.visit(site.page(""));
    await browser.run(
      async (_, { drafts, localStorage: entries }, hidden) => {
        sessionStorage.clear();
        for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
        const request = indexedDB.open("immigration-game");
        await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
        const store = request.result.transaction("drafts", "readwrite").objectStore("drafts");
        for (const draft of [...drafts, hidden]) store.put(draft);
        await new Promise((oncomplete) => Object.assign(store.transaction, { oncomplete }));
        request.result.close();
      },
      JSON.parse(fixture("lab-storage.json", 3)),
      JSON.parse(fixture("dead-draft.json", 2)),
    );
    await browser.open(site.url("lab.html"));
    assert.equal(await browser.text(".label summary"), "Looked at");
    assert.deepEqual(await unsavedNames(), ["Pending", "Stored", "Untitled"]);
    await browser.press("Open unsaved Untitled");
    await browser.press("Reset");
    assert.equal(await liveCells(browser), ROW);
  });
});
