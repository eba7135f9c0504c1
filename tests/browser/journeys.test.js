// The main journeys, in every engine named in ENGINES.
import assert from "node:assert/strict";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/browser.js";
import { choose, liveCells, pasteFile, stroke } from "../support/lab.js";
import { plainLife } from "../support/life.js";
import { DIST } from "../support/programs.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser(
  "the main journeys",
  ({ browser, site, elsewhere, embed, openFresh }) => {
    it("runs the preview on arrival, filling the first screen, with a quiet console", async () => {
      await openFresh();
      const first = await browser.screenshot();
      await browser.untilMoving();
      assert.notDeepEqual((await browser.screenshot()).data, first.data);
      assert.ok(await browser.run((game) => game.clientHeight === innerHeight));
      assert.deepEqual(await browser.consoleLines(), []);
    });

    it("shows each live cell as a tile of its colour, with a gap", async () => {
      await embed(
        '<style>body{margin:0}</style><immigration-game paused columns="2" rows="1" palette="red,lime" territory="off" background="blue" style="width:80px;height:40px">',
      );
      await browser.run((game) => game.setCells([1, 2]));
      const { data, width } = await browser.screenshot();
      const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
      assert.deepEqual(
        [at(18, 18), at(58, 18), at(38, 18), at(0, 0)],
        [
          [255, 0, 0],
          [0, 255, 0],
          [0, 0, 255],
          [0, 0, 255],
        ],
      );
    });

    it("puts every stripe of a large picture in its place", async () => {
      await embed(
        '<immigration-game paused cell-size="1" territory="off" background="transparent" style="width:1001px;height:700px">',
      );
      const [cells, misplaced] = await browser.run((game) => {
        const canvas = game.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const cells = game.getCells();
        return [cells.length, cells.filter((color, index) => data[4 * index + 3] !== (color ? 255 : 0)).length];
      });
      assert.deepEqual([cells, misplaced], [1001 * 700, 0]);
    });

    it("keeps the contest through fullscreen and back", async () => {
      await openFresh("?paused&seed=5");
      await browser.run((game) => game.step(20));
      const centre = () =>
        browser.run((game) => {
          const middle = (game.rows >> 1) * game.columns + (game.columns >> 1);
          return `${game.generation} ${game.getCells().slice(middle - 30, middle + 30)}`;
        });
      const before = await centre();
      await browser.press("Fullscreen");
      await browser.until((game) => document.fullscreenElement?.contains(game) && game.clientWidth === innerWidth);
      assert.equal(await centre(), before);
      await browser.keys(Key.ESCAPE);
      await browser.until(() => !document.fullscreenElement && !document.querySelector(".immersed"));
      assert.equal(await centre(), before);
    });

    it("keeps every cell when the window changes shape, and still fills it", async (test) => {
      test.after(() => browser.resize(1280, 800));
      await openFresh("?paused&seed=5");
      await browser.run((game) => game.step(20));
      const before = await browser.cells();
      await browser.resize(600, 860);
      await browser.until((game) => {
        const { width, height } = game.shadowRoot.querySelector("canvas").getBoundingClientRect();
        return width === game.clientWidth && height === game.clientHeight && width < height;
      });
      assert.equal(await browser.cells(), before);
      await browser.keys("r");
      assert.ok(await browser.run((game) => game.columns < game.rows));
    });

    it("remembers the sliders", async () => {
      await openFresh();
      await browser.find("[name=density]").sendKeys(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
      await browser.find("[name=speed]").sendKeys(Key.ARROW_LEFT);
      await browser.reload();
      assert.deepEqual(await browser.run((game) => [game.density, game.speed]), [32, 14]);
      await browser.untilText(".slider .value", /^32%$/);
    });

    it("reaches the same cells from one seed after 1,000 generations", async () => {
      await embed('<immigration-game paused seed="1970" columns="240" rows="135">');
      const expected = plainLife([...(await browser.cells())].map(Number), 240);
      for (let generation = 0; generation < 1000; generation++) expected.step();
      await browser.run((game) => game.step(1000));
      assert.equal(await browser.cells(), expected.cells().join(""));
      assert.deepEqual(await browser.run((game) => game.census), [364, 915, 202]);
    });

    it("runs as one tag on another origin, and loads a pattern there", async () => {
      await embed("<immigration-game controls></immigration-game>");
      await browser.untilMoving();
      await browser.run((game) => game.load("bo$2bo$3o!"));
      assert.deepEqual(await browser.run((game) => game.census), [5, 0, 0]);
    });

    it("runs in a sandboxed iframe, from a host that sends no CORS header", async () => {
      await browser.visit(
        site.page(
          `<iframe sandbox="allow-scripts" width="400" height="300" src="${elsewhere.url("embed.html?colors=5")}"></iframe>`,
        ),
      );
      await browser.inFrame(async () => {
        await browser.untilMoving();
        assert.deepEqual(
          await browser.run((game) => [game.colors, game.clientWidth, game.clientHeight]),
          [5, 400, 300],
        );
      });
    });

    it("runs as one file from disk", async () => {
      await browser.open(`${pathToFileURL(`${DIST}/immigration-saver.html`)}?colors=4`);
      await browser.untilMoving();
      assert.match(await browser.run((game) => game.toRLE()), /rule = Immigration4/);
    });

    it("draws, steps, undoes, saves, reloads and loads in the lab", async () => {
      await openFresh("lab.html");
      await stroke(browser, [5, 5]);
      await choose(browser, "ink", 2);
      await stroke(browser, [6, 5], [7, 5]);
      const drawn = "5,5=1 6,5=2 7,5=2";
      assert.equal(await liveCells(browser), drawn);
      await browser.press("Step");
      assert.equal(await liveCells(browser), "6,4=2 6,5=2 6,6=2");
      await browser.press("Undo");
      assert.equal(await liveCells(browser), drawn);

      await browser.press("Files");
      await browser.set("#board-name", "Pair");
      await browser.press("Save");
      await browser.untilText(".toast", /Saved/);
      await browser.reload();
      assert.equal(await liveCells(browser), drawn);
      await pasteFile(browser, "xq4_153");
      assert.deepEqual(await browser.run((game) => game.census), [5, 0, 0]);
      await browser.press("Open Pair");
      await eventually(async () => (await liveCells(browser)) === drawn);
    });
  },
  "chromium,firefox",
);
