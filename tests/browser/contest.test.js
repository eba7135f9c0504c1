// The scoreboard, the finale, and joining in.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/browser.js";
import { finishRound, shown } from "../support/contest.js";
import { inEachBrowser } from "../support/suite.js";

inEachBrowser("a contest", ({ browser, site, embed, openFresh }) => {
  const see = (selector) => shown(browser, selector);
  const untilSeen = (selector, pattern) => eventually(async () => pattern.test(await see(selector)), `${pattern}`);
  const spoken = () => browser.run((game) => game.shadowRoot.querySelector("[role=status]").textContent);
  const click = (x, y) => browser.driver.actions().move({ x, y }).click().perform();
  const EMPTY = '<style>body{margin:0}</style><immigration-game paused style="width:800px;height:480px"';

  it("shows each team's name and share, what wins, and how far the round has come", async () => {
    await openFresh("?paused&seed=2&opening=soup&teams=<b>Us</b>,,Them");
    const census = await browser.run((game) => game.advance(1234) ?? game.census);
    const shares = census.map((cells) => Math.floor((100 * cells) / census.reduce((sum, more) => sum + more)));
    assert.deepEqual(await see(".team"), [`<b>Us</b> ${shares[0]}%`, `Gold ${shares[1]}%`, `Them ${shares[2]}%`]);
    assert.match(`${await see(".contest-line")}`, /^First to 90% of the living cells wins\..* 1:22 of about 4:00$/);
    assert.equal(await browser.text(".generation"), "Generation 1,234");
    await (await browser.button("Say the standing")).sendKeys(Key.ENTER);
    assert.match(await spoken(), new RegExp(`Gold ${shares[1]}%.*First to 90%`));
  });

  it("is never stale: not after a pause in fullscreen, while the controls have faded", async () => {
    await openFresh("?speed=200&referee=off");
    await browser.press("Fullscreen");
    await browser.until(() => document.querySelector(".resting"));
    await browser.untilMoving();
    const generation = await browser.run((game) => game.pause() ?? game.generation);
    assert.equal(await browser.text(".generation b"), generation.toLocaleString("en"));
    await browser.run(() => document.exitFullscreen());
  });

  it("keeps a scoreboard over the board that is large, wanders, and makes calls", async () => {
    await embed(`${EMPTY} seed="2" colors="6" round-length="3600">`);
    assert.deepEqual(await see(".standings"), []);
    await browser.run((game) => Object.assign(game, { scoreboard: "on" }).style.setProperty("width", "1280px"));
    await browser.until((game) => game.shadowRoot.querySelector(".team") && true);
    const measure = (game) => {
      const team = game.shadowRoot.querySelector(".team");
      return [team.getBoundingClientRect().left, Number.parseFloat(getComputedStyle(team).fontSize)];
    };
    const [left, size] = await browser.run(measure);
    assert.ok(size >= 480 / 30, `${size}`);
    const calls = await browser.run(async (game) => {
      const calls = new Set();
      while (![...calls].some((call) => call.endsWith("is out"))) {
        await game.advance(20);
        calls.add(game.shadowRoot.querySelector(".scoreboard .headline").textContent);
      }
      return [...calls].join();
    });
    assert.match(calls, /\w takes the lead/);
    await browser.run((game) => game.play());
    await eventually(async () => Math.abs((await browser.run(measure))[0] - left) > 1);
  });

  it("ends a round with its winner, a replay and a chart, aloud too, and keeps a tally until it is reset", async () => {
    await openFresh("?seed=2&opening=soup&round-length=600");
    const { winner } = await finishRound(browser);
    const name = ["Blue", "Gold", "Violet"][winner - 1];
    await untilSeen(".finale", new RegExp(`^${name} wins \\d+% of the living.*Rounds won: ${name} 1$`));
    assert.match(await spoken(), new RegExp(`^${name} wins`));
    const replay = (game) => [
      game.shadowRoot.querySelector(".replay canvas").toDataURL(),
      Number.parseFloat(game.shadowRoot.querySelector(".chart").style.getPropertyValue("--hidden")),
    ];
    const [firstMap, hidden] = await browser.run(replay);
    await eventually(async () => (await browser.run(replay))[1] === 0);
    assert.ok(hidden > 0 && (await browser.run(replay))[0] !== firstMap);
    assert.equal((await see(".chart")).length, 1);
    await untilSeen(".finale", /^$/);
    await browser.untilMoving();

    await browser.open(site.url("?paused"));
    assert.deepEqual([await see(".team-wins"), (await see(".team"))[winner - 1].includes("★1")], [["★1"], true]);
    await browser.press("More");
    await browser.press("Reset tally");
    assert.deepEqual(await see(".team-wins"), []);
    await browser.reload();
    assert.deepEqual(await see(".team-wins"), []);
  });

  it("counts a win for the name that was shown, whichever team has that name later", async () => {
    await openFresh("?paused&seed=2&opening=soup&round-limit=50");
    const census = await browser.run((game) => game.step(50) ?? game.census);
    const winner = census.indexOf(Math.max(...census));
    const name = ["Blue", "Gold", "Violet"][winner];
    await browser.run((game) => game.reseed(2) ?? game.advance(50));
    const starred = async () => (await see(".team")).map((team) => team.match(/^.* ★\d+/)?.[0] ?? "");
    assert.equal((await starred())[winner], `${name} ★1`);
    await browser.set("[name=teams]", "constructor,__proto__,C");
    assert.deepEqual(await starred(), ["", "", ""]);
    await browser.set("[name=teams]", winner ? `${name},B,C` : `A,${name},C`);
    assert.equal((await starred())[winner ? 0 : 1], `${name} ★1`);
  });

  it("with the clock, names a winner over the shares that won, and none without a referee", async (test) => {
    await browser.beforePages(test, () => {
      const [RealDate, wait] = [Date, setTimeout];
      window.minute = 0;
      window.Date = class extends RealDate {
        constructor() {
          super(2030, 0, 1, 10, window.minute);
        }
      };
      // The clock then sees at once that its minute has turned.
      window.setTimeout = (action, ms) => wait(action, Math.min(ms, 500));
    });
    /** Gives the round's end, and each distinct thing that the scoreboard says from then until the next round. */
    const turnMinute = () =>
      browser.run(async (game) => {
        game.step(3);
        game.play();
        window.minute++;
        const { detail } = await new Promise((resolve) => game.addEventListener("roundend", resolve));
        const [{ seed }, said] = [game, new Set()];
        const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)].map((one) => one.textContent).join();
        const spoken = all("[role=status]");
        while ((await new Promise(requestAnimationFrame)) && game.seed === seed) {
          said.add(`${all(".scoreboard .headline")}|${all(".team b")}`);
        }
        return [detail.winner, [...said], spoken];
      });
    await openFresh("?paused&opening=clock&scoreboard=on&dominance=100&colors=2&seed=1&speed=30");
    const [winner, said] = await turnMinute();
    assert.equal(said.length, 1, `${said}`);
    assert.match(said[0], winner ? new RegExp(`^${["Blue", "Gold"][winner - 1]} wins`) : /^A draw/);

    await openFresh("?paused&opening=clock&scoreboard=on&referee=off");
    const [nobody, ...unjudged] = await turnMinute();
    assert.deepEqual([nobody, await see(".team-wins")], [null, []]);
    assert.doesNotMatch(`${unjudged}`, /wins|settles|draw/);
    assert.match(`${await see(".goal")}`, /^No referee/);
  });

  it("has a finale in an element only with `scoreboard`, and a still one under reduced motion", async (test) => {
    await embed(`${EMPTY} seed="1" round-limit="300">`);
    await finishRound(browser);
    assert.deepEqual(await see(".finale"), []);
    await browser.preferLessMotion(test);
    await embed(`${EMPTY} seed="1" round-limit="300" scoreboard="on">`);
    await finishRound(browser);
    await untilSeen(".finale", /wins/);
    assert.equal(
      await browser.run((game) => game.shadowRoot.querySelector(".chart").style.getPropertyValue("--hidden")),
      "0%",
    );
  });

  it("names the leader when Classic settles, though that round has no winner", async () => {
    await openFresh("?cell-size=20&speed=6");
    await browser.press("More");
    await browser.press("Classic");
    await browser.run((game) => game.reseed(5));
    assert.equal((await finishRound(browser)).winner, null);
    const census = await browser.run((game) => game.census);
    await untilSeen(".finale", new RegExp(`^${census[0] > census[1] ? "Blue" : "Gold"} leads as the board settles`));
  });

  it("takes no presses until someone joins, and then lands settlers where they point, with a wait", async () => {
    await openFresh("?paused&camera=still");
    await browser.run((game) => game.clear());
    await click(300, 300);
    assert.deepEqual(await browser.run((game) => game.census), [0, 0, 0]);
    await browser.press("Join Gold");
    await browser.driver.actions().move({ x: 400, y: 240 }).doubleClick().perform();
    const landed = await browser.run((game) => [
      game.team,
      game.census,
      game
        .getCells()
        .subarray(28 * game.columns, 32 * game.columns)
        .some((cell, index) => cell && Math.abs((index % game.columns) - 50) < 3),
      document.fullscreenElement,
    ]);
    assert.deepEqual(landed, [2, [0, 10, 0], true, null]);
    assert.match(`${await see(".sight")}`, /^[4-6]$/);
    await untilSeen(".sight", /^$/);
    await click(800, 300);
    assert.deepEqual(await browser.run((game) => game.census), [0, 20, 0]);
    await browser.press("Join Gold");
    assert.deepEqual([await see(".sight"), await browser.run((game) => game.team)], [[], null]);
  });

  it("lands a player's press in fullscreen, though that press also wakes the controls", async () => {
    await openFresh("?paused&team=1");
    await browser.run((game) => game.clear());
    await browser.press("Fullscreen");
    await browser.driver.actions().move({ x: 300, y: 200 }).perform();
    await browser.until(() => document.querySelector(".resting"));
    await browser.driver.actions().click().perform();
    assert.ok(await browser.run((game) => game.census[0]));
    await browser.run(() => document.exitFullscreen());
  });

  it("gives the keys to a player who joined by mouse or by link, after a click on a control too", async () => {
    const ways = {
      mouse: () => browser.press("Join Gold"),
      async "then a click"() {
        await browser.press("Join Gold");
        await browser.press("Reseed");
      },
      link: () => browser.open(site.url("?paused&camera=still&team=2")),
    };
    for (const [name, join] of Object.entries(ways)) {
      await openFresh("?paused&camera=still");
      await join();
      await browser.run((game) => game.clear());
      await browser.keys(Key.RIGHT, Key.RIGHT, Key.ENTER);
      assert.deepEqual(await browser.run((game) => game.census), [0, 10, 0], name);
      const left = await browser.run((game) => game.shadowRoot.querySelector(".sight").style.left);
      assert.ok(Number.parseFloat(left) > 50, name);
    }
  });

  it("can be played by keyboard alone", async () => {
    await embed(`${EMPTY} scoreboard="on">`);
    await browser.run((game) => game.clear());
    await browser.keys(Key.TAB, Key.TAB, Key.SPACE, ...Array(10).fill(Key.LEFT), Key.ENTER);
    const first = await browser.run((game) => game.getCells().indexOf(2) % game.columns);
    assert.ok(Math.abs(first - 26) <= 2, `${first}`);
    assert.match(await spoken(), /landed/);
  });

  it("is a playing embed with one attribute, and has a `launch` that is not rationed", async () => {
    await embed(`${EMPTY} team="3">`);
    await browser.run((game) => game.clear());
    await click(100, 100);
    const after = await browser.run((game) => [
      game.launch({ x: 50, y: 30.5, color: 1 }),
      game.launch({ x: 70, y: 9 }),
      game.census,
    ]);
    assert.deepEqual(after, [true, true, [5, 0, 10]]);
    await browser.run((game) => {
      game.roundLimit = 30;
      game.reseed(1);
    });
    await finishRound(browser);
    await untilSeen(".headline", /^\w+ wins$/);
    assert.match(await spoken(), /wins/);
    for (const [launch, error] of [
      [{ x: 100, y: 0, color: 1 }, /RangeError: Expected x .* 0 to 99/],
      [{ x: 0, y: 0, color: 4 }, /RangeError: Expected color .* 1 to 3/],
      [{ x: "1", y: 0 }, /TypeError/],
    ]) {
      await assert.rejects(
        browser.run((game, launch) => game.launch(launch), launch),
        error,
      );
    }
  });
});
