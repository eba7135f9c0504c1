// A synthetic Esc never reaches Chromium's own handler, so this one comes from the X server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { Browser, eventually } from "../support/browser.js";
import { startDisplay } from "../support/drivers.js";
import { findProgram, unlessMissing } from "../support/programs.js";
import { serve } from "../support/server.js";

const programs = Object.fromEntries(["Xvfb", "openbox", "xdotool"].map((name) => [name, findProgram(name)]));

it("a real Esc leaves real fullscreen", {
  skip: process.platform === "linux" ? unlessMissing(programs) : "needs X11",
}, async (test) => {
  const [cleanups, site, browser] = [[], await serve(), new Browser()];
  test.after(async () => {
    await browser.quit();
    for (const cleanup of [...cleanups, site.close]) cleanup();
  });
  const env = await startDisplay(cleanups);
  await browser.start("chromium", { env });
  await browser.open(site.url("?referee=off"));
  const seed = await browser.run((game) => {
    window.keysSeen = 0;
    addEventListener("keydown", () => window.keysSeen++);
    return game.seed;
  });
  await browser.press("Fullscreen");
  await browser.until((game) => document.fullscreenElement && game.clientWidth === screen.width);
  execFileSync("xdotool", ["key", "Escape"], { env });
  await eventually(() => browser.run(() => !document.fullscreenElement && !document.querySelector(".immersed")));
  assert.deepEqual(await browser.run((game) => [window.keysSeen, game.seed]), [0, seed]);
});
