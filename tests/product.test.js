// What can be checked of the built product without a browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  oklch,
  rgb,
} from "culori";
import satisfies from "spdx-satisfies";
import description from "../www/generated/description.json" with { type: "json" };
import { BUDGET, downloadSize, filesOfOneTag } from "./support/download.js";
import { instantiateBuild, LOOKS, PictureKeeper, startEngine } from "./support/engine.js";
import { DIST, ROOT } from "./support/programs.js";
import { PAGE, withSettingsTable } from "./tools/docs.js";

describe("the build", () => {
  it("keeps the element and its wasm within the download budget", () => {
    assert.equal(filesOfOneTag().length, 2);
    assert.ok(downloadSize() <= BUDGET, `${downloadSize()} bytes gzipped`);
  });

  it("credits what it includes, and names no folder of the machine that built it", () => {
    const read = (file) => readFileSync(join(DIST, file), "latin1");
    for (const name of ["wasm-bindgen", "miniz_oxide", "idb", "uplot"])
      assert.match(read("notices.txt"), new RegExp(`^${name} \\d`, "m"));
    for (const file of ["embed.html", "immigration-saver.html"]) assert.match(read(file), /Third-party notices/);
    assert.deepEqual(
      readdirSync(DIST).filter((file) => read(file).includes(ROOT) || read(file).includes(".cargo/")),
      [],
    );
  });

  it("ships only what has a permissive licence, and one version of each", () => {
    const credits = [...readFileSync(join(DIST, "notices.txt"), "utf8").matchAll(/^([\w-]+) \d\S* \((.*)\)$/gm)];
    const names = credits.map(([, name]) => name);
    assert.deepEqual(names, [...new Set(names)]);
    assert.ok(names.includes("wide"));
    for (const [, name, licence] of credits) {
      assert.ok(
        satisfies(licence.replace("/", " OR "), ["MIT", "Apache-2.0", "ISC", "Zlib", "BSD-3-Clause", "Unicode-3.0"]),
        `${name}: ${licence}`,
      );
    }
  });

  it("holds 500 separate engines in one instance, and reuses the memory of those that are freed", async (test) => {
    const instantiate = test.mock.method(WebAssembly, "instantiate");
    const { SaverEngine } = await instantiateBuild("saver");
    const { memory } = (await instantiate.mock.calls[0].result).exports;
    const play = () => {
      const engines = Array.from({ length: 500 }, (_, seed) => new SaverEngine(seed));
      for (const engine of engines) engine.setScreen(320, 180, 1);
      const boards = engines.map((engine) => {
        engine.step();
        assert.ok(engine.draw(new PictureKeeper(), 0));
        return engine.pattern().cells.join("");
      });
      for (const engine of engines) engine.free();
      return { boards, bytes: memory.buffer.byteLength };
    };
    const first = play();
    assert.equal(new Set(first.boards).size, 500);
    const second = play();
    assert.deepEqual(second.boards, first.boards);
    assert.ok(second.bytes < 1.1 * first.bytes, `${first.bytes}, then ${second.bytes}`);
  });

  it("needs the Rust and the Node that the README names", () => {
    const read = (file) => readFileSync(join(ROOT, file), "utf8");
    assert.equal(read("README.md").match(/Rust (\d\.\d+)/)[1], read("Cargo.toml").match(/rust-version = "(.*)"/)[1]);
    // Of the packages that we use, Vite asks for the most.
    const { node } = JSON.parse(read("package-lock.json")).packages["node_modules/vite"].engines;
    const [, older, newer] = read("README.md").match(/Node (\d+\.\d+) .*?(\d+\.\d+) or later/s);
    assert.equal(`^${older}.0 || >=${newer}.0`, node);
  });

  it("has the docs' table of settings up to date (make docs)", () => {
    const page = readFileSync(PAGE, "utf8");
    assert.equal(page, withSettingsTable(page));
    assert.match(page, /\| `density` \|/);
  });
});

describe("the picture", () => {
  it("tells eight grounds apart in every animated look and palette, each in the hue of its cells unless that would be brown", async () => {
    const [difference, STRIP] = [differenceCiede2000(), 10];
    for (const look of LOOKS.filter((look) => look !== "tiles")) {
      // In the dark, Night's ground is black on purpose, and its coasts tell the colours.
      for (const { name, colors } of description.palettes.filter(({ name }) => name !== "night" || look === "atlas")) {
        const engine = await startEngine(8 * 8 * STRIP, 80, {
          look,
          palette: name,
          colors: 8,
          rule: "B/S",
          referee: "off",
        });
        engine.setCells(Uint8Array.from({ length: 8 * STRIP * 10 }, (_, index) => 1 + (Math.floor(index / STRIP) % 8)));
        for (let generation = 0; generation < 40; generation++) engine.step();
        const picture = new PictureKeeper();
        engine.draw(picture, 0);
        const grounds = colors.map((_, index) => {
          const [r, g, b] = picture.pixels.subarray(4 * 8 * (STRIP * index + 3));
          return { mode: "rgb", r: r / 255, g: g / 255, b: b / 255 };
        });
        grounds.forEach((ground, index) => {
          const nearest = Math.min(...grounds.slice(0, index).map((other) => difference(ground, other)));
          const [seen, cell] = [oklch(ground), oklch(colors[index])];
          const isWarm = ({ c, h }) => c > 0.04 && h > 45 && h < 115;
          const hueGap = cell.c < 0.1 ? 0 : 180 - Math.abs(Math.abs(seen.h - cell.h) - 180);
          const hasRightHue = seen.l < 0.6 && isWarm(cell) ? !isWarm(seen) : hueGap <= 30;
          assert.ok(nearest >= 5 && hasRightHue, `${look} ${name} ${index + 1}: ${nearest}, ${seen.h}`);
        });
      }
    }
  });

  it("keeps the default palette's colours apart for colour-blind viewers", () => {
    const difference = differenceCiede2000();
    for (const simulate of [filterDeficiencyProt(1), filterDeficiencyDeuter(1), filterDeficiencyTrit(1)]) {
      const seen = description.palettes[0].colors.map((color) => simulate(rgb(color)));
      const closest = (colors) =>
        Math.min(...colors.flatMap((one, index) => colors.slice(0, index).map((other) => difference(one, other))));
      assert.ok(
        closest(seen.slice(0, 3)) >= 18 && closest(seen) >= 10,
        `${closest(seen.slice(0, 3))}, ${closest(seen)}`,
      );
    }
  });
});
