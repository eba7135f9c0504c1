// The program for Linux, with no display: its flags, its files and its packages.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { PNG } from "pngjs";
import description from "../../www/generated/description.json" with { type: "json" };
import { boxOfColor, colorsIn, Desktop, DOWNLOAD, distance, GREEN, linkToCells, needing } from "../support/desktop.js";
import { PictureKeeper, startEngine } from "../support/engine.js";
import { ROOT } from "../support/programs.js";

const FIXTURE = readFileSync(join(ROOT, "tests/fixtures/release-3/settings.toml"), "utf8");

function shoot(desktop, ...parameters) {
  const { status, stderr } = desktop.run(desktop.program, [
    "--screenshot",
    "shot.png",
    "--size",
    "480x270",
    ...parameters,
  ]);
  assert.equal(status, 0, stderr);
  return Object.assign(PNG.sync.read(readFileSync(join(desktop.home, "shot.png"))), { stderr });
}

function store(desktop, content) {
  const file = join(desktop.home, ".config/immigration/settings.toml");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

describe("the command line", () => {
  it("paints the site's own picture from a link to any contest, whatever is stored", async (test) => {
    const desktop = new Desktop(test);
    store(desktop, 'density = 70\ntext = "Mine"');
    for (const { name } of description.scenes.filter(({ name }) => !/clock|backdrop/.test(name))) {
      const sender = await startEngine(480, 270, { scene: name, seed: 11, edges: "dead" });
      const link = `https://example.com/life/?${sender.origin().link}`;
      for (let played = 0; played < 90; played++) sender.advance();
      const site = new PictureKeeper();
      sender.draw(site, 0);
      assert.equal(distance(shoot(desktop, link, "--generation", "90"), { data: site.pixels }), 0, name);
    }
  });

  it("reads a link's board and CSS colours, with flags over the link", (test) => {
    const desktop = new Desktop(test);
    const link = linkToCells("3o!");
    const sides = ({ left, right, top, bottom }) => [right - left, bottom - top].map((side) => Math.round(side / 16));
    assert.deepEqual(sides(boxOfColor(shoot(desktop, link), GREEN)), [3, 1]);
    assert.deepEqual(
      sides(boxOfColor(shoot(desktop, "--palette=hsl(0 100% 50%)", link, "--generation=1"), 0xff0000)),
      [1, 3],
    );
  });

  it("plays a link from a later release without what it does not know, and says so", (test) => {
    const desktop = new Desktop(test);
    const picture = shoot(desktop, "https://example.com/?scene=maze&seed=1&palette=tartan");
    assert.equal(distance(picture, shoot(desktop, "https://example.com/?scene=maze&seed=1")), 0);
    assert.match(picture.stderr, /the link’s palette “tartan” is unreadable/);
  });

  it("draws words and the time", (test) => {
    const desktop = new Desktop(test);
    const plain = ["--look", "tiles", "--palette", "lime,lime,lime", "--territory", "off"];
    const words = boxOfColor(shoot(desktop, "--scene", "frontier", "--text", "Hello", ...plain), GREEN);
    assert.ok(words.right - words.left > 350 && words.top > 60 && words.bottom < 210, JSON.stringify(words));
    const [twelve, twentyFour] = ["12", "24"].map((hours) => {
      // It is the afternoon there.
      desktop.env.TZ = `ANY${new Date().getUTCHours() - 15}`;
      return shoot(desktop, "--scene", "clock", "--seed", "1", "--hours", hours);
    });
    assert.ok(distance(twelve, twentyFour) > 1);
  });

  it("names a bad flag, and fails", (test) => {
    const desktop = new Desktop(test);
    for (const [parameters, message] of [
      [["--sped", "9"], /--sped is not a flag/],
      [["--speed"], /--speed needs a value/],
      [["--speed", "fast"], /--speed “fast” is unreadable/],
      [["--image", "logo.svg"], /--image is not a flag/],
      [["--background", "var(--page)"], /--background “var\(--page\)” is unreadable/],
      [["--monitors", "3"], /--monitors “3” is neither/],
      [["--screenshot", "a.png", "--size", "99999x1"], /--size “99999x1”/],
      [["--screenshot", "no/such/a.png", "--size", "9x9"], /no\/such\/a.png cannot be written/],
      [["--generation", "5"], /--generation goes with --screenshot/],
      [["--window-id", "first"], /--window-id “first”/],
      [["siege"], /“siege” is not a link/],
      [["--save", "--window"], /--window cannot go with --save/],
      [["https://example.com/#board=what%3F"], /the link’s board cannot be read/],
      [[], /no display/],
    ]) {
      const { status, stderr } = desktop.run(desktop.program, parameters);
      assert.deepEqual([status, message.test(stderr)], [1, true], stderr);
    }
  });
});

describe("the settings file", () => {
  it("of release 3 opens whole", (test) => {
    const desktop = new Desktop(test);
    const file = store(desktop, FIXTURE);
    assert.ok(boxOfColor(shoot(desktop, "--look", "tiles"), 0xff6347));
    assert.equal(desktop.run(desktop.program, ["--save"]).status, 0);
    assert.equal(readFileSync(file, "utf8"), FIXTURE);
  });

  it("takes a link's settings in place of its own, without the seed or the size, and flags over its own", (test) => {
    const desktop = new Desktop(test);
    const file = store(desktop, `${FIXTURE}seed = 4`);
    desktop.run(desktop.program, ["--save", "https://example.com/?scene=siege&speed=9&seed=7&columns=320&rows=180"]);
    desktop.run(desktop.program, ["--save", "--colors", "5", "--speed", ""]);
    assert.equal(readFileSync(file, "utf8"), 'version = 1\ncolors = "5"\nmonitors = "apart"\nscene = "siege"\n');
  });

  it("reads as people save it", (test) => {
    const desktop = new Desktop(test);
    const expected = shoot(desktop, "--scene", "maze,siege", "--colors", "2", "--territory", "off", "--seed", "1");
    const typed = '# Mine\r\nscene = ["Maze", "siege"]\r\n\r\n  colors = 2 \r\nterritory = false';
    for (const content of [typed, `\ufeff${typed}`, Buffer.from(`\ufeff${typed}`, "utf16le")]) {
      store(desktop, content);
      assert.equal(distance(shoot(desktop, "--seed", "1"), expected), 0);
    }
  });

  it("is left alone if it is damaged or newer, and the saver runs on its defaults", (test) => {
    const desktop = new Desktop(test);
    const expected = shoot(desktop, "--seed", "1");
    for (const [content, cause] of [
      ['colors = 5\nscene = "ma', /line 2/],
      ["version = 2\ncolors = 5", /version/],
      ["colors = 5\ncolours = 4", /colours is not a setting/],
      ['colors = "many"', /colors “many” is unreadable/],
    ]) {
      const file = store(desktop, content);
      const picture = shoot(desktop, "--seed", "1");
      assert.deepEqual([distance(picture, expected), cause.test(picture.stderr)], [0, true], picture.stderr);
      assert.equal(desktop.run(desktop.program, ["--save", "--speed", "9"]).status, 1);
      assert.equal(readFileSync(file, "utf8"), content);
    }
  });
});

describe("XScreenSaver's list", () => {
  const OWN = Buffer.from(
    "# Café\ntimeout:\t0:10:00\nmode:\t\trandom\nselected:\t1\n\nprograms:\t\t\\\n\t\tmaze --root\t\\n\\\n- GL: \tgears --root\t\\n\\\n\n\nlock:\tTrue\n",
    "latin1",
  );
  const change = (desktop, flag) => assert.equal(desktop.run(desktop.program, [flag]).status, 0);

  it("gets the program once, selected, and is as it was after the undo", (test) => {
    const desktop = new Desktop(test);
    const file = join(desktop.home, ".xscreensaver");
    for (const before of [undefined, OWN, Buffer.from("lock: True"), Buffer.from("programs: maze -root \\n\n")]) {
      if (before) writeFileSync(file, before);
      for (const _ of [1, 2]) change(desktop, "--add-to-xscreensaver");
      const added = readFileSync(file, "latin1");
      assert.equal(added.split(`"Immigration" ${desktop.program} --root`).length, 2);
      assert.ok(/^mode:\s+one$/m.test(added) && /^selected:\s+0$/m.test(added), added);
      for (const _ of [1, 2]) change(desktop, "--remove-from-xscreensaver");
      assert.deepEqual(existsSync(file) ? readFileSync(file) : undefined, before);
    }
  });

  it("follows the program when it has moved, and keeps its flags", (test) => {
    const desktop = new Desktop(test);
    const file = join(desktop.home, ".xscreensaver");
    writeFileSync(file, 'programs: maze --root \\n\\\n- "Immigration" /old/immigration --root --speed 9 \\n\n');
    change(desktop, "--add-to-xscreensaver");
    const programs = `programs: maze --root \\n \\\n\t"Immigration" ${desktop.program} --root --speed 9 \\n\n`;
    assert.equal(readFileSync(file, "utf8"), `selected:\t1\nmode:\t\tone\n${programs}`);
  });

  it("keeps a selection that was made since", (test) => {
    const desktop = new Desktop(test);
    const file = join(desktop.home, ".xscreensaver");
    writeFileSync(file, OWN);
    change(desktop, "--add-to-xscreensaver");
    writeFileSync(file, readFileSync(file, "latin1").replace("selected:\t0", "selected:\t1"), "latin1");
    change(desktop, "--remove-from-xscreensaver");
    assert.match(readFileSync(file, "latin1"), /mode:\t\tone\nselected:\t0\n\nprograms:\t\t\\\n\t\tmaze/);
  });

  it("has controls that write only flags which the program takes", (test) => {
    const desktop = new Desktop(test);
    const xml = readFileSync(join(desktop.home, "immigration.xml"), "utf8");
    const flags = [...xml.matchAll(/arg(?:-set)?="(--[\w-]+) (\S+)"/g)].flatMap(([, flag, value]) => [
      flag,
      value.replace("%", "5"),
    ]);
    assert.ok(flags.includes("--speed") && flags.includes("fillers"));
    shoot(desktop, ...flags);
  });
});

describe("the packages", () => {
  it("are each under 8 MB, credit their crates, and name no folder of the machine that built them", (test) => {
    const desktop = new Desktop(test);
    for (const file of [desktop.program, ...readdirSync(DOWNLOAD).map((name) => join(DOWNLOAD, name))]) {
      const content = readFileSync(file, "latin1");
      assert.ok(statSync(file).size < 8e6 && !content.includes(ROOT) && !content.includes("/.cargo/"), file);
    }
    for (const name of ["winit", "softbuffer", "glutin", "cosmic-text", "windows-sys"]) {
      assert.match(readFileSync(join(DOWNLOAD, "notices.txt"), "utf8"), new RegExp(`^${name} \\d`, "m"));
    }
  });

  it("has a .deb whose needs apt can meet, and which installs and runs", needing("dpkg", "apt-get"), (test) => {
    const desktop = new Desktop(test);
    const [deb, root] = [join(DOWNLOAD, "immigration.deb"), join(desktop.home, "root")];
    assert.match(desktop.run("apt-get", ["install", "--simulate", deb]).stdout, /^Inst immigration /m);
    mkdirSync(join(root, "var/lib/dpkg/updates"), { recursive: true });
    const forced = ["--force-depends", "--force-not-root", "--force-bad-path", "--log=dpkg.log"];
    const { status, stderr } = desktop.run("dpkg", [`--root=${root}`, ...forced, "--install", deb]);
    assert.equal(status, 0, stderr);
    assert.match(readFileSync(join(root, "usr/share/applications/immigration.desktop"), "utf8"), /^Exec=immigration$/m);
    desktop.program = join(root, "usr/libexec/xscreensaver/immigration");
    assert.ok(colorsIn(shoot(desktop, "--scene", "frontier", "--generation", "50")) > 200);
  });
});
