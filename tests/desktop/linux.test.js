// The program on real displays: X11, XScreenSaver and Wayland.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { eventually, sleep } from "../support/browser.js";
import {
  AS_USER,
  boxOfColor,
  colorsIn,
  Desktop,
  distance,
  GREEN,
  linkToCells,
  NAVY,
  needing,
} from "../support/desktop.js";

/** A glider that heads down and to the right, some way to the left of a dot that keeps it off the middle. */
const GLIDER = "x = 0, y = 0\nbo$2bo$3o7bo!";
const LETTERING = 0xf2f4ff;
const isBoard = (picture, area) => colorsIn(picture, area) > 200;

/**
 * Follows a glider of 3x3 cells from one side of a line to the other. It must be whole all the way. The saver sleeps
 * while each screenshot is taken, and does not make up for that, so a slow one misses nothing.
 */
async function seeGliderCross(desktop, saver, name, line) {
  const playBriefly = async () => {
    saver.kill("SIGCONT");
    await sleep(200);
    saver.kill("SIGSTOP");
  };
  const isWhole = (box) => box && Math.abs(box.right - box.left - 47) < 4 && Math.abs(box.bottom - box.top - 47) < 4;
  for (const [stage, isThere] of [
    ["before", ({ right }) => right < line],
    ["across", ({ left, right }) => left < line && right > line],
    ["after", ({ left }) => left >= line],
  ]) {
    const isSeen = (picture) => [boxOfColor(picture, GREEN)].every((box) => isWhole(box) && isThere(box));
    await desktop.untilSeen(`${name}-${stage}`, isSeen, playBriefly);
  }
  saver.kill("SIGCONT");
}

describe("under X11", needing("Xorg", "Xvfb", "xrandr", "xwd", "xdotool", "openbox"), () => {
  const MONITORS = [
    [640, 480, 0, 160],
    [576, 800, 640, 0],
  ];

  it("plays one board over two unlike monitors, and goes on when one is unplugged", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXorg(...MONITORS);
    await desktop.startWindowManager();
    const saver = desktop.start(desktop.program, [linkToCells(GLIDER, "speed=4")]);
    await seeGliderCross(desktop, saver, "x11-glider", 640);
    desktop.run("xrandr", ["--output", "DUMMY0", "--off", "--output", "DUMMY1", "--pos", "0x0"]);
    const first = await desktop.untilSeen(
      "x11-unplugged",
      (picture) => boxOfColor(picture, NAVY)?.top === 0 && picture,
    );
    await desktop.untilSeen("x11-unplugged", (picture) => distance(picture, first) > 0);
    assert.deepEqual([saver.exitCode, saver.said], [null, ""]);
  });

  it("gives each monitor a round of its own if asked, with no window manager too", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXorg(...MONITORS);
    desktop.start(desktop.program, [linkToCells("2o$2o!"), "--monitors", "apart"]);
    await desktop.untilSeen("x11-apart", (picture) => {
      const box = boxOfColor(picture, GREEN);
      return box && Math.abs(box.left - 304) < 4 && Math.abs(box.right - 944) < 4;
    });
  });

  it("leaves on a key, a press or a movement, but not on a tremble, nor from a window", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXvfb();
    await desktop.startWindowManager();
    const act = (command) => desktop.run("xdotool", command.split(" "));
    const goesOn = async (name) => {
      for (let change = 0; change < 3; change++) {
        const last = desktop.screenshot();
        await desktop.untilSeen(name, (picture) => isBoard(picture) && distance(picture, last) > 0);
      }
    };
    for (const input of ["key shift", "click 1", "mousemove_relative 8 0 mousemove_relative 8 0"]) {
      const saver = desktop.start(desktop.program, ["--scene", "frontier"]);
      await goesOn("x11-fullscreen");
      for (const step of ["2 1", "-3 0", "1 -1"]) act(`mousemove_relative -- ${step}`);
      await goesOn("x11-fullscreen");
      act(input);
      assert.equal(await eventually(() => `${saver.exitCode ?? ""}`, input), "0");
    }
    desktop.start(desktop.program, ["--window", "--scene", "match"]);
    await goesOn("x11-window");
    act("key space click 1 mousemove_relative 50 50");
    await goesOn("x11-window");
  });

  it("names the winner over its map, and then plays the next scene", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXvfb();
    desktop.start(desktop.program, [
      "--scene",
      "close,paper",
      "--round-limit",
      "10",
      "--palette",
      "aurora",
      "--seed",
      "1",
    ]);
    await desktop.untilSeen("x11-winner", (picture) => Math.abs(boxOfColor(picture, LETTERING)?.top - 330) < 30);
    await desktop.untilSeen("x11-next-scene", ({ data }) => data[0] > 150 && data[1] > 150);
  });

  it("draws the painter's picture with the shader on Mesa, and paints where there is no OpenGL", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXorg(...MONITORS);
    const still = ["?scene=match&rule=B/S012345678&seed=5&speed=60&scoreboard=off&referee=off"];
    const settled = async (name, renderer, env) => {
      const saver = desktop.start(desktop.program, [...still, "--renderer", renderer], {
        env: { ...desktop.env, ...env },
      });
      let [last, alike] = [desktop.screenshot(), 0];
      await desktop.untilSeen(name, (picture) => {
        [last, alike] = [picture, isBoard(picture) && distance(picture, last) === 0 ? alike + 1 : 0];
        return alike === 8;
      });
      const libraries = readFileSync(`/proc/${saver.pid}/maps`, "utf8");
      saver.kill();
      await saver.ended;
      return { picture: last, hasMesa: /libEGL_mesa/.test(libraries), said: saver.said.match(/^immigration.*/m)?.[0] };
    };
    const [painted, shaded] = [await settled("painted", "cpu"), await settled("shaded", "gpu")];
    assert.deepEqual([painted.hasMesa, shaded.hasMesa, shaded.said], [false, true, undefined]);
    const apart = distance(painted.picture, shaded.picture);
    assert.ok(apart < 1, `${apart}`);
    const refused = await settled("refused", "gpu", { __EGL_VENDOR_LIBRARY_FILENAMES: "none.json" });
    assert.match(refused.said, /painting without the GPU/);
  });
});

describe("under XScreenSaver", needing("Xvfb", "xwd", "xdotool", "xscreensaver", "xlogo"), () => {
  it("runs once it has been added, and leaves no process when the screen wakes", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXvfb();
    desktop.run(desktop.program, ["--save", "--scene", "frontier"], AS_USER);
    desktop.run(desktop.program, ["--add-to-xscreensaver"], AS_USER);
    desktop.start("xscreensaver", ["--no-splash"], AS_USER);
    await eventually(() => desktop.run("xscreensaver-command", ["--activate"]).status === 0, "XScreenSaver");
    await desktop.untilSeen("xscreensaver", isBoard);
    const isRunning = () => desktop.run("pgrep", ["-f", `^${desktop.program}`]).status === 0;
    assert.ok(isRunning());
    desktop.run("xscreensaver-command", ["--deactivate"]);
    await eventually(() => !isRunning());
  });

  it("fills a preview's window, follows its size, and ends with it or on SIGTERM", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startXvfb();
    const host = desktop.start("xlogo", ["-geometry", "300x200+50+40", "-bw", "0"]);
    const id = await eventually(() => desktop.run("xdotool", ["search", "--name", "xlogo"]).stdout.trim());
    const preview = () =>
      desktop.start(desktop.program, ["--root", linkToCells("2o$2o!"), "--window-id", `0x${Number(id).toString(16)}`]);
    const fills = (right, bottom) => (picture) =>
      `${Object.values(boxOfColor(picture, NAVY) ?? {})}` === `50,${right},40,${bottom}`;
    const first = preview();
    await desktop.untilSeen("preview", fills(349, 239));
    first.kill();
    assert.equal(await first.ended, "SIGTERM");
    const second = preview();
    desktop.run("xdotool", ["windowsize", id, "500", "400"]);
    await desktop.untilSeen("preview", fills(549, 439));
    host.kill();
    assert.deepEqual([await second.ended, second.said], [0, ""]);
  });
});

describe("under Wayland", needing("sway", "grim", "wtype"), () => {
  const OUTPUTS = ["mode 640x480 pos 0 160", "mode 1600x1152 transform 90 scale 2 pos 640 0"];

  it("plays one board over monitors of two scales, one of them upright, and leaves on a key", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startSway(...OUTPUTS);
    const saver = desktop.start(desktop.program, [linkToCells(GLIDER, "speed=4")]);
    await seeGliderCross(desktop, saver, "wayland-glider", 640);
    desktop.run("wtype", ["-s", "500", "a"]);
    assert.deepEqual([await eventually(() => `${saver.exitCode ?? ""}`), saver.said], ["0", ""]);
  });

  it("draws the board and its words with the shader, and takes in a monitor that is plugged in", async (test) => {
    const desktop = new Desktop(test);
    await desktop.startSway(OUTPUTS[0]);
    const saver = desktop.start(desktop.program, [linkToCells("2o$2o!", "scoreboard=on"), "--renderer", "gpu"]);
    await desktop.untilSeen(
      "wayland-shaded",
      (picture) => boxOfColor(picture, GREEN) && boxOfColor(picture, LETTERING),
    );
    desktop.run("swaymsg", ["create_output"]);
    await desktop.untilSeen("wayland-plugged-in", (picture) => boxOfColor(picture, NAVY)?.right > 1000);
    assert.doesNotMatch(saver.said, /immigration/);
  });
});
