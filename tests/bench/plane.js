// The endless plane in the lab's page, beside Golly and lifelib, which are native.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { instantiateBuild, startEngine } from "../support/engine.js";
import { TOOLS } from "../support/programs.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const TURNS = 3;
const GOLLY_PATTERNS = "/usr/share/golly/Patterns";
const LIFELIB_PYTHON = join(TOOLS, "lifelib/bin/python");
const LIFELIB_SCRIPT = `
import lifelib, sys, time
pattern = lifelib.load_rules("b3s23").lifetree(n_layers=1, memory=1000).load(sys.argv[1])
start = time.perf_counter()
later = pattern[int(sys.argv[2])]
print(time.perf_counter() - start, later.population)`;

const { LabEngine, readPattern, writeRle } = await instantiateBuild("lab");

/** A pattern with a colour at random for each live cell. */
function colored(file, colors) {
  const { columns, rows, cells } = readPattern(file).pattern;
  let random = 1;
  const color = () => {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    return 1 + ((random >>> 16) % colors);
  };
  return writeRle({ columns, rows, cells: cells.map((cell) => cell && color()), rule: "B3/S23", colors });
}

/** The same for a macrocell file, with a colour for each distinct leaf of 8x8, since its cells are too many. */
function coloredTree(file, colors) {
  const [lines, renumbered] = [[], [0]];
  const add = (line) => (/^\d+( 0)+$/.test(line) ? 0 : lines.push(line));
  for (const line of `${file}`.split("\n").filter((line) => /^[.*$\d]/.test(line))) {
    const [rows, color] = [line.split("$"), 1 + (renumbered.length % colors)];
    const square = (level, x, y) => {
      if (level === 0) return rows[y]?.[x] === "*" ? color : 0;
      const half = 2 ** (level - 1);
      return add(
        [
          level,
          ...[0, 1, 2, 3].map((place) => square(level - 1, x + half * (place % 2), y + half * (place >> 1))),
        ].join(" "),
      );
    };
    const [level, ...quarters] = line.split(" ");
    renumbered.push(
      quarters.length ? add([level, ...quarters.map((number) => renumbered[number])].join(" ")) : square(3, 0, 0),
    );
  }
  return `[M2]\n#R Immigration${colors === 2 ? "" : colors}\n${lines.join("\n")}\n`;
}

async function patterns() {
  const read = (name) => readFileSync(join(GOLLY_PATTERNS, name));
  const { cells } = (await startEngine(1, 1, { columns: 256, rows: 256, seed: 1, density: 50 })).pattern();
  const soup = writeRle({ columns: 256, rows: 256, cells: cells.map(Math.sign), rule: "B3/S23" });
  return [
    ["Lidka predecessor", 20, read("Life/Methuselahs/lidka-predecessor.rle"), colored],
    ["Rendell's Turing machine", 20, read("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), colored],
    ["256x256 soup", 16, Buffer.from(soup), colored],
    ["Metapixel galaxy", 18, gunzipSync(read("HashLife/metapixel-galaxy.mc.gz")), coloredTree],
  ];
}

/** Each of these gives the seconds that it took without loading, and the population that it reached. */
async function ours(browser, site, file, generations) {
  await browser.open(site.url("lab.html"));
  await browser.set("#edges", "endless");
  const time = async (game, url, generations) => {
    await game.load(await (await fetch(url)).text());
    const start = performance.now();
    game.step(generations);
    const population = game.census.reduce((sum, cells) => sum + cells);
    const seconds = (performance.now() - start) / 1000;
    game.clear();
    return [seconds, population];
  };
  return browser.run(time, site.add("pattern", file), generations);
}

function golly(folder, algorithm, name, generations) {
  const options = [
    "-a",
    algorithm,
    "-s",
    "./",
    "-M",
    "1000",
    "-b",
    "-m",
    `${generations}`,
    "-i",
    `${generations}`,
    name,
  ];
  const lines = [
    ...execFileSync("bgolly", options, { cwd: folder, encoding: "utf8", stdio: "pipe" }).matchAll(
      /^([\d.e-]+) pop ([\d,]+)/gm,
    ),
  ];
  return [lines.at(-1)[1] - lines[0][1], Number(lines.at(-1)[2].replaceAll(",", ""))];
}

function lifelib(folder, name, generations) {
  const output = execFileSync(LIFELIB_PYTHON, ["-c", LIFELIB_SCRIPT, name, `${generations}`], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  });
  return output.trim().split("\n").at(-1).split(" ").map(Number);
}

export async function benchPlane(browser, site) {
  const folder = mkdtempSync(join(tmpdir(), "immigration-"));
  const hasLifelib = spawnSync(LIFELIB_PYTHON, ["-c", "import lifelib"]).status === 0;
  const columns = [
    "Ours, no colour",
    "2 colours",
    "8 colours",
    "Golly's HashLife, no colour",
    "Golly's table, 2 colours",
  ];
  printHeading("The plane, in seconds", [
    "Pattern",
    "Generations",
    ...columns,
    hasLifelib ? "lifelib, no colour" : "(lifelib is not installed)",
  ]);
  for (const [name, exponent, file, color] of await patterns()) {
    const [generations, inTwo, inEight] = [2 ** exponent, color(file, 2), color(file, 8)];
    const extension = color === colored ? "rle" : "mc";
    const engine = new LabEngine(0);
    engine.open(Buffer.from(inTwo));
    writeFileSync(join(folder, "Immigration.rule"), engine.write("rule"));
    writeFileSync(join(folder, `plain.${extension}`), file);
    writeFileSync(join(folder, `two.${extension}`), inTwo);
    const contestants = [
      ...[file, inTwo, inEight].map((text) => () => ours(browser, site, text, generations)),
      () => golly(folder, "HashLife", `plain.${extension}`, generations),
      () => golly(folder, "RuleLoader", `two.${extension}`, generations),
      ...(hasLifelib ? [() => lifelib(folder, `plain.${extension}`, generations)] : []),
    ];
    const samples = await inTurns(TURNS, contestants, (contestant) => contestant());
    const populations = new Set(samples.flat().map(([, population]) => population));
    if (populations.size > 1) throw new Error(`They disagree on ${name}: ${[...populations]}`);
    printRow([name, `2^${exponent}`, ...samples.map((all) => figure(median(all.map(([seconds]) => seconds))))]);
  }
  rmSync(folder, { recursive: true });
}
