// What a release stored, and pages written against it, work in every later release.
import assert from "node:assert/strict";
import { it } from "node:test";
import { shown } from "../support/contest.js";
import { fixture } from "../support/fixtures.js";
import { liveCells } from "../support/lab.js";
import { inEachBrowser } from "../support/suite.js";

const TRIO = "3,2=1 4,2=2 5,2=3";

async function openWithSettings(browser, openFresh, stored) {
  await openFresh();
  await browser.run((_, text) => localStorage.setItem("immigration-game.settings.v1", text), stored);
  await browser.reload();
}

inEachBrowser("release 1", ({ browser, site, openFresh }) => {
  const links = JSON.parse(fixture("links.json"));

  it("its interface", async () => {
    await browser.open(site.add("interface.html", fixture("interface.html")));
    assert.deepEqual(await browser.run(() => window.useEverything()), {
      settings: "40,20,4,paper,white,5,off,off,on,100,1,reseed,B3/S23,dead,off,7,8,6,true,0",
      seeded: "242120100220000041220002034002001000002100142100",
      roundend: { reason: "limit", winner: 2, generation: 1 },
      reseeded: true,
      playing: true,
      census: [0, 3, 0, 0],
      loaded: [4, "000200000002000000020000000000000000000000000000"],
      idleHeight: 0,
    });
  });

  it("its stored settings", async () => {
    await openWithSettings(browser, openFresh, fixture("settings.json"));
    for (const [name, value] of Object.entries(JSON.parse(fixture("settings.json")).values)) {
      assert.equal(
        await browser.run((game, name) => `${game[name.replace(/-(.)/, (_, letter) => letter.toUpperCase())]}`, name),
        value,
      );
    }
  });

  it("its links", async () => {
    await openFresh(`${links.round}&paused`);
    assert.deepEqual(await browser.run((game) => game.step(1000) ?? game.census), [364, 915, 202]);
    for (const link of [links.lab, `?paused${links.saver}`]) {
      await browser.open(site.url(link));
      await browser.until((game) => game.columns === 8);
      assert.equal(await liveCells(browser), TRIO);
    }
  });

  it("its database, its draft and its file of boards", async () => {
    await openFresh();
    const [board] = JSON.parse(fixture("boards.json")).boards;
    await browser.run(
      (_, board, draft) =>
        new Promise((resolve) => {
          const request = indexedDB.open("immigration-game", 1);
          request.onupgradeneeded = () => {
            request.result
              .createObjectStore("boards", { keyPath: "id" })
              .put({ ...board, name: "Stored", thumbnail: "" });
            request.result.createObjectStore("drafts", { keyPath: "id" }).put(JSON.parse(draft));
          };
          request.onsuccess = () => resolve(request.result.close());
        }),
      board,
      fixture("draft.json"),
    );
    await browser.open(site.url("lab.html"));
    assert.deepEqual([await liveCells(browser), await browser.run((game) => game.generation)], [TRIO, 7]);
    await browser.press("Files");
    await browser.find("#boards-file").sendKeys(browser.keep("boards.json", fixture("boards.json")));
    for (const name of ["Stored", "Café trio"]) {
      await browser.press("Clear");
      await browser.press(`Open ${name}`);
      assert.equal(await liveCells(browser), TRIO);
    }
  });
});

inEachBrowser("release 2", ({ browser, site, openFresh }) => {
  const ways = {
    link: () => openFresh(JSON.parse(fixture("links.json", 2)).lab),
    async draft() {
      await openFresh();
      await browser.run(
        (_, draft) => sessionStorage.setItem("immigration-game.draft.v1", draft),
        fixture("draft.json", 2),
      );
      await browser.open(site.url("lab.html"));
    },
    async "file of boards"() {
      await openFresh("lab.html");
      await browser.press("Files");
      await browser.find("#boards-file").sendKeys(browser.keep("boards.json", fixture("boards.json", 2)));
      await browser.press("Open Gödel’s 滑翔機");
    },
  };
  const state = async () => [
    await browser.run((game) => `${game.columns}x${game.rows} ${game.generation}`),
    await liveCells(browser),
  ];

  it("its stored settings", async () => {
    await openWithSettings(browser, openFresh, fixture("settings.json", 2));
    assert.deepEqual(
      await browser.run((game) => [game.scene, game.look, game.camera, game.opening, game.roundLength, game.speed]),
      ["frontier", "drops", "drift", "spiral", 1800, 9],
    );
  });

  it("its words, its clock and its ground", async () => {
    await openWithSettings(browser, openFresh, fixture("words-settings.json", 2));
    assert.deepEqual(await browser.run((game) => [game.text, game.opening, game.ground]), ["Grüße, 世界", "clock", 60]);
  });

  it("its teams, tally, and own colours, though its answer to the old warning does not allow flashing", async () => {
    await openWithSettings(browser, openFresh, fixture("contest-settings.json", 2));
    assert.match(`${await shown(browser, ".scoreboard .team")}`, /^Öwls .*,Bats ★12 /);
    assert.deepEqual(await browser.run((game) => [game.speed, game.flashing]), [40, "limit"]);
    await browser.find("#own-palette").click();
    assert.equal(await browser.run((game) => game.palette), "#123456,#dd4400 on paper");
  });

  it("its tally goes to the names that its own settings showed, once, though a link shows others", async () => {
    const stars = async () => `${await shown(browser, ".team:has(.team-wins:not(:empty))")}`.replace(/ [<\d]+%/g, "");
    const store = (text) => browser.run((_, text) => localStorage.setItem("immigration-game.settings.v1", text), text);
    await openFresh();
    await store(fixture("contest-settings.json", 2));
    await browser.open(site.url("?paused&teams=Bats,Cats"));
    assert.equal(await stars(), "Bats ★12");
    await browser.open(site.url("?paused"));
    assert.equal(await stars(), "Bats ★12");

    await store(JSON.stringify({ version: 1, values: { palette: "paper", wins: "0,5,0,0,0,0,2,0" } }));
    await browser.reload();
    assert.equal(await stars(), "Orange ★5");
    await browser.find("[value=aurora]").click();
    assert.equal(await stars(), "Gold ★2");
  });

  for (const [name, open] of Object.entries(ways)) {
    it(`its ${name}`, async () => {
      await open();
      await browser.untilText(".fate", /A spaceship/);
      assert.deepEqual(await state(), ["46x45 80", "2,9=1 3,9=1 4,9=1 2,10=1 3,11=1"]);
      assert.equal(await browser.text(".label p"), "Richard K. Guy\nIt flies up and left.");
      await browser.press("Reset");
      assert.deepEqual(await state(), ["46x29 0", "22,13=1 23,13=1 24,13=1 22,14=2 23,15=2"]);
    });
  }
});

inEachBrowser("release 3", ({ browser, openFresh }) => {
  it("its list of scenes, and the last that was seen", async () => {
    await openWithSettings(browser, openFresh, fixture("scene-settings.json", 3));
    const state = (game) => [game.scene, game.currentScene, game.speed];
    assert.deepEqual(await browser.run(state), ["siege,maze,frost", "maze", 9]);
  });

  it("its clock, and how its rounds end", async () => {
    await openWithSettings(browser, openFresh, fixture("clock-settings.json", 3));
    const state = (game) => [game.scene, game.currentScene, game.hours, document.querySelector("#ending").value];
    assert.deepEqual(await browser.run(state), ["clock,backdrop", "clock", "24", "Never"]);
  });

  it("its tally, and its choice to allow flashing", async () => {
    await openWithSettings(browser, openFresh, fixture("settings.json", 3));
    assert.equal(await browser.run((game) => game.flashing), "allow");
    assert.match(`${await shown(browser, ".team")}`, /^Öwls \d+%,Bats ★12 \d+%,Violet ★3 /);
  });
});
