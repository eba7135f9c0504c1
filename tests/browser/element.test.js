// The element's interface.
import assert from "node:assert/strict";
import { it } from "node:test";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("<immigration-game>", ({ browser, elsewhere, embed }) => {
  const small = (attributes = "") =>
    embed(`<immigration-game paused columns="20" rows="10" ${attributes}></immigration-game>`);

  it("clamps numbers, ignores case, and warns once of what it cannot read", async () => {
    await browser.consoleLines();
    await small('speed="5000" density="lots" edges=" DEAD " rule="23/36" palette="no, such" cell-size="0"');
    const values = await browser.run((game) => [
      game.speed,
      game.density,
      game.edges,
      game.rule,
      game.palette,
      game.cellSize,
    ]);
    assert.deepEqual(values, [1000, 30, "dead", "B36/S23", "aurora", 1]);
    await browser.run((game) => Object.assign(game, { rule: "B03/S23" }).rule);
    const lines = await browser.consoleLines();
    assert.deepEqual(
      lines.map((line) => line.match(/: (\w+)=/)[1]),
      ["density", "palette", "rule"],
    );
    assert.match(lines[2], /B0 rule/);
  });

  it("takes settings before it is ready, and before it is defined", async () => {
    await embed(
      '<immigration-game paused></immigration-game><script>document.querySelector("immigration-game").colors = 6</script>',
    );
    assert.equal(await browser.run((game) => game.census.length), 6);
    const seen = await browser.run(async () => {
      const game = Object.assign(document.createElement("immigration-game"), { colors: 5, paused: true });
      const early = [game.colors, await game.toRLE().catch(({ name }) => name)];
      for (const call of ["step", "advance", "reseed", "clear", "getCells", "setCells"]) {
        try {
          game[call]();
        } catch ({ name }) {
          early.push(name);
        }
      }
      const loading = game.load("3o!");
      document.body.append(game);
      await loading;
      return [...new Set(early), game.census];
    });
    assert.deepEqual(seen, [5, "InvalidStateError", [3, 0, 0, 0, 0]]);
  });

  it("draws its first picture without an animation frame", async (test) => {
    await browser.beforePages(test, () => {
      window.requestAnimationFrame = () => 1;
    });
    await embed("<immigration-game></immigration-game>");
    assert.ok(
      await browser.run((game) =>
        game.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 9, 9).data.includes(255),
      ),
    );
  });

  it("plays 15 generations a second, and does not make up for a night's sleep", async (test) => {
    await browser.beforePages(test, () => {
      let now = 0;
      performance.now = () => now;
      window.sleepFor = async (extraMs) => {
        const [ring, ms] = window.alarm;
        now += ms + extraMs;
        await ring();
        return now;
      };
      const original = setTimeout;
      window.setTimeout = (ring, ms) => {
        if (ms > 1000) return original(ring, ms);
        window.alarm = [ring, ms];
      };
    });
    for (const lateMs of [0, 9]) {
      await embed('<immigration-game referee="off"></immigration-game>');
      const played = await browser.run(async (game, lateMs) => {
        while ((await window.sleepFor(lateMs)) < 3990);
        const before = game.generation;
        await window.sleepFor(3e7);
        return [before, game.generation - before];
      }, lateMs);
      assert.ok(played[0] === 60 && played[1] <= 4, `${played}`);
    }
  });

  it("checks every argument, and leaves the board alone", async () => {
    await small();
    const before = await browser.cells();
    const refusals = [
      [(game) => game.step(-1), /RangeError: .* not -1/],
      [(game) => game.step(1.5), /RangeError: .* not 1.5/],
      [(game) => game.step("2"), /TypeError: Expected a whole number/],
      [(game) => game.advance(Number.NaN), /RangeError: .* not NaN/],
      [(game) => game.advance(1 / 0), /RangeError: .* not Infinity/],
      [(game) => game.reseed(2 ** 32), /RangeError: .* not 4294967296/],
      [(game) => game.reseed(null), /TypeError: .* not null/],
      [(game) => game.setCells(new Uint8Array(199)), /RangeError: Expected 200 cells, not 199/],
      [(game) => game.setCells(new Uint8Array(200).fill(4)), /RangeError: .* 0 to 3, not 4/],
      [(game) => game.setCells(Array(200).fill(-1)), /RangeError: .* not -1/],
      [(game) => game.setCells("0"), /TypeError: Expected an array/],
      [(game) => game.load("Well\n...\nwho knows"), /^Error: no pattern data/],
      [(game) => game.load(7), /TypeError: Expected a pattern/],
      [(game) => game.load("x = 1, y = 1, rule = W22\no!"), /^Error: .*Wolfram/],
    ];
    for (const [call, message] of refusals) await assert.rejects(browser.run(call), { message }, `${call}`);
    assert.equal(await browser.cells(), before);
  });

  it("ends rounds under advance, and not under step", async () => {
    await embed('<immigration-game paused seed="2" round-limit="10"></immigration-game>');
    const seen = await browser.run((game) => {
      const ends = [];
      game.addEventListener("roundend", ({ detail }) =>
        ends.push({ ...detail, leader: game.census.indexOf(Math.max(...game.census)) + 1 }),
      );
      game.advance(23);
      game.step(50);
      return { ends, generation: game.generation };
    });
    assert.equal(seen.generation, 53);
    assert.deepEqual(
      seen.ends.map(({ reason, generation, winner, leader }) => [reason, generation, winner === leader]),
      Array(2).fill(["limit", 10, true]),
    );
  });

  it("restores cells, colours, position, size, edges and rule from its own RLE", async () => {
    for (const attributes of [
      'colors="7" edges="dead" rule="HighLife"',
      'rule="QuadLife"',
      'rule="Immigration"',
      'colors="2" density="2"',
    ]) {
      await small(attributes);
      const state = (game) => [game.getCells().join(""), game.columns, game.rows, game.colors, game.edges, game.rule];
      const [before, rle] = [await browser.run(state), await browser.run((game) => game.toRLE())];
      await embed("<immigration-game paused></immigration-game>");
      await browser.run((game, rle) => game.load(new TextEncoder().encode(rle)), rle);
      assert.deepEqual(await browser.run(state), before);
    }
  });

  it("grows for a pattern that does not fit, fixed or not, and keeps it through memory growth", async () => {
    for (const size of ['columns="20" rows="10"', ""]) {
      await embed(`<immigration-game paused background="transparent" ${size}></immigration-game>`);
      await browser.run((game) => game.load("o2000bo1500$o!"));
      await browser.resize(900, 700);
      assert.deepEqual(await browser.run((game) => [game.census[0], game.columns > 2002, game.rows > 1501]), [
        3,
        true,
        true,
      ]);
      const lit = await browser.run((game) => {
        const canvas = game.shadowRoot.querySelector("canvas");
        return canvas
          .getContext("2d")
          .getImageData(0, 0, canvas.width, canvas.height)
          .data.filter((value, index) => index % 4 === 3 && value === 255).length;
      });
      assert.equal(lit, 3);
    }
    await browser.resize(1280, 800);
  });

  it("loads src, and fires error for one that fails", async () => {
    await small(`src="${elsewhere.add("blinker.cells", "OOO\n")}"`);
    await browser.until((game) => `${game.census}` === "3,0,0");
    const failures = { "/missing.rle": /HTTP 404/, [elsewhere.add("bad.rle", "x = 1, y = 1\n?!")]: /line 2/ };
    for (const [url, cause] of Object.entries(failures)) {
      const message = await browser.run(
        (game, url) =>
          new Promise((resolve) => {
            game.addEventListener("error", (event) => resolve(event.message));
            game.setAttribute("src", url);
          }),
        url,
      );
      assert.match(message, cause);
      assert.deepEqual(await browser.run((game) => game.census), [3, 0, 0]);
    }
  });

  it("starts paused some way into a round, under reduced motion", async (test) => {
    await browser.preferLessMotion(test);
    await embed("<immigration-game controls></immigration-game>");
    assert.deepEqual(await browser.run((game) => [game.paused, game.generation > 100]), [true, true]);
    await browser.press("Play");
    await browser.untilMoving();
  });
});
