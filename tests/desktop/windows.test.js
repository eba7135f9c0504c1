// `Immigration.scr` under Wine, which is not Windows.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { eventually } from "../support/browser.js";
import { boxOfColor, colorsIn, Desktop, DOWNLOAD, distance, GREEN, linkToCells, needing } from "../support/desktop.js";

const COMPILER = "x86_64-w64-mingw32-gcc";
const FONTS = "/usr/share/fonts/truetype/dejavu";

describe("under Wine", needing("wine", COMPILER, "Xorg", "xdotool", "openbox"), () => {
  let desktop;
  let settingsFile;
  const start = (...parameters) => desktop.start("wine", ["Immigration.scr", ...parameters]);
  const act = (...command) => desktop.run("xdotool", command);
  const exitCodeOf = async (child) => Number(await eventually(() => `${child.exitCode ?? ""}`, "the end"));
  const windowNamed = (name) => eventually(() => act("search", "--onlyvisible", "--name", name).stdout.split("\n")[0]);

  before(async () => {
    desktop = new Desktop();
    await desktop.startXorg([640, 640, 0, 0], [576, 800, 640, 0]);
    await desktop.startWindowManager();
    Object.assign(desktop.env, { WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" });
    desktop.run("wine", ["wineboot", "--init"], { stdio: "ignore" });
    const drive = join(desktop.home, ".wine/drive_c");
    const source = (name) => join(import.meta.dirname, "wine", name);
    desktop.run(COMPILER, ["-shared", source("bcryptprimitives.c"), "-o", "bcryptprimitives.dll", "-ladvapi32"]);
    desktop.run(COMPILER, [source("preview-host.c"), "-o", "preview-host.exe"]);
    cpSync(FONTS, join(drive, "windows/Fonts"), { recursive: true });
    cpSync(join(DOWNLOAD, "Immigration.scr"), join(desktop.home, "Immigration.scr"));
    const user = readdirSync(join(drive, "users")).find((name) => name !== "Public");
    settingsFile = join(drive, "users", user, "AppData/Roaming/Immigration/settings.toml");
  });
  after(async () => {
    desktop.run("wineserver", ["--kill"]);
    desktop.run("wineserver", ["--wait"]);
    await desktop.close();
  });

  it("has an icon and a version, and needs no library that Windows lacks", () => {
    const dump = desktop.run("x86_64-w64-mingw32-objdump", ["-p", "Immigration.scr"]).stdout;
    const [ICON, VERSION] = ["0x00000e", "0x000010"];
    assert.ok(dump.includes(`ID: ${ICON}`) && dump.includes(`ID: ${VERSION}`) && dump.includes("(Windows GUI)"));
    assert.deepEqual(dump.match(/DLL Name: (lib|vcruntime|ws2_32|winhttp|wininet).*/gi), null);
  });

  it("/c takes a link and a field, refuses a bad value, and saves", async () => {
    const dialog = start("/c");
    act("windowactivate", "--sync", await windowNamed("^Immigration$"));
    act("type", "https://example.com/?scene=siege,maze&look=drops&seed=4&text=Hi");
    act("key", "alt+g");
    act("type", "fast");
    const form = await desktop.untilSeen("wine-settings", (picture) => picture);
    act("key", "Return");
    await desktop.untilSeen("wine-refusal", (picture) => distance(picture, form) > 0.1);
    assert.equal(existsSync(settingsFile), false);
    await eventually(() => act("search", "--onlyvisible", "--name", "^Immigration$").stdout.trim().includes("\n"));
    act("key", "Return");
    await eventually(() => !act("search", "--onlyvisible", "--name", "^Immigration$").stdout.trim().includes("\n"));
    act("key", "alt+g", "9", "alt+m", "Return");
    assert.equal(await exitCodeOf(dialog), 0);
    const expected =
      'version = 1\nlook = "drops"\nmonitors = "apart"\nscene = "siege,maze"\nspeed = "9"\ntext = "Hi"\n';
    assert.equal(readFileSync(settingsFile, "utf8"), expected);
    rmSync(settingsFile);
  });

  it("/s fills both monitors with one board, stays for a tremble, and leaves on a movement or a key", async () => {
    for (const input of [
      ["mousemove_relative", "30", "30"],
      ["key", "a"],
    ]) {
      act("mousemove", "300", "300");
      const saver = start("/S", linkToCells("x = 0, y = 0\n2o18b2o$2o18b2o!"));
      await desktop.untilSeen("wine-fullscreen", (picture) => {
        const box = boxOfColor(picture, GREEN);
        return box && Math.abs(box.left - 432) < 4 && Math.abs(box.right - 783) < 4;
      });
      act("mousemove_relative", "2", "2", "sleep", "0.5");
      assert.equal(saver.exitCode, null);
      act(...input);
      assert.equal(await exitCodeOf(saver), 0);
    }
  });

  it("draws with the shader, and paints where Windows has no driver for OpenGL", async () => {
    desktop.run(COMPILER, ["-shared", join(import.meta.dirname, "wine/opengl32.c"), "-o", "opengl32.dll"]);
    for (const [name, library, fault] of [
      ["wine-shaded", "builtin", undefined],
      ["wine-no-driver", "native", "immigration: painting without the GPU: OpenGL is older than version 3"],
    ]) {
      const env = { ...desktop.env, WINEDLLOVERRIDES: `${desktop.env.WINEDLLOVERRIDES};opengl32=${library}` };
      const saver = desktop.start("wine", ["Immigration.scr", "/s", "--renderer", "gpu", "--scene", "match"], { env });
      await desktop.untilSeen(name, (picture) => colorsIn(picture, [576, 800, 640, 0]) > 200);
      act("key", "a");
      assert.deepEqual([await exitCodeOf(saver), saver.said.match(/^immigration.*/m)?.[0]], [0, fault]);
    }
    rmSync(join(desktop.home, "opengl32.dll"));
  });

  it("/p draws in the preview's window, and ends with it", async () => {
    writeFileSync(settingsFile, 'scene = "clock"');
    const host = desktop.start("wine", ["preview-host.exe"]);
    const [handle] = await once(host.stdout, "data");
    const preview = start("/p", `${handle}`.trim());
    await desktop.untilSeen(
      "wine-preview",
      (picture) => colorsIn(picture) > 200 && colorsIn(picture, [500, 700, 700, 0]) < 9,
    );
    host.kill();
    assert.equal(await exitCodeOf(preview), 0);
  });

  it("names a bad flag, and fails", () => {
    const { status, stderr } = desktop.run("wine", ["Immigration.scr", "--sped", "9"]);
    assert.deepEqual([status, /--sped is not a flag/.test(stderr)], [1, true]);
  });
});
