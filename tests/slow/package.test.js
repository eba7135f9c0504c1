// The npm package, installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { publint } from "publint";
import { build, createServer } from "vite";
import { compileScript, parse } from "vue/compiler-sfc";
import { fixture, printedIn } from "../support/fixtures.js";
import { ROOT } from "../support/programs.js";
import { useBrowser } from "../support/suite.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "immigration-package-")));
// Sharing the build folder spares compiling every dependency again.
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target") };
const run = (cwd, program, ...parameters) =>
  execFileSync(program, parameters, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

function project(name, files) {
  const folder = join(scratch, name);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(join(folder, file, ".."), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

/** The working tree as a repository of its own, so that work not yet committed is what is tested. */
function repository() {
  const folder = join(scratch, "repository");
  if (existsSync(folder)) return folder;
  const files = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter((file) => existsSync(join(ROOT, file)))) cpSync(join(ROOT, file), join(folder, file));
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Copy");
  return folder;
}

const SOURCES = {
  tarball: () => join(scratch, run(ROOT, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch)),
  git: () => `git+file://${repository()}`,
};

describe("the package", () => {
  const { browser, elsewhere } = useBrowser();
  after(() => rmSync(scratch, { recursive: true }));
  const runsAt = async (url) => {
    await browser.open(url);
    await browser.untilMoving();
    await browser.run((game) => game.load("3o!"));
    await browser.press("Pause");
  };

  for (const [name, source] of Object.entries(SOURCES)) {
    describe(`from ${name}`, () => {
      const page = (script) =>
        `<!doctype html><script type="module" src="${script}"></script><immigration-game controls></immigration-game>`;
      const root = project(name, {
        "package.json": '{ "type": "module" }',
        "index.html": page("./main.ts"),
        "plain.html": page("node_modules/immigration-game/dist/immigration-game.js"),
        "main.ts": `import "immigration-game";
          const game = document.querySelector("immigration-game");
          game?.addEventListener("roundend", ({ detail }) => detail.generation + game.cellSize);`,
      });
      before(() => run(root, "npm", "install", "--no-audit", source()));

      it("runs in a plain page", async () => {
        elsewhere.folder = root;
        await runsAt(elsewhere.url("plain.html"));
      });

      it("runs in Vite, in dev and built, with no configuration", async (test) => {
        const server = await (
          await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })
        ).listen();
        test.after(() => server.close());
        await runsAt(server.resolvedUrls.local[0]);
        await build({ root, logLevel: "error", base: "./" });
        elsewhere.folder = join(root, "dist");
        await runsAt(elsewhere.url());
      });

      it("imports on a server, and has types, exports and a manifest", async () => {
        assert.equal(
          run(
            root,
            "node",
            "-e",
            'import("immigration-game").then((module) => console.log(Object.keys(module).join()))',
          ),
          "ImmigrationGame",
        );
        run(root, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "main.ts");
        const pkgDir = join(root, "node_modules/immigration-game");
        assert.deepEqual((await publint({ pkgDir, pack: false, level: "warning" })).messages, []);
        const [{ tagName, attributes, members }] = JSON.parse(readFileSync(join(pkgDir, "dist/custom-elements.json")))
          .modules[0].declarations;
        const names = (list) => list.map(({ name }) => name).sort();
        const actual = await browser.run(({ constructor: type }) =>
          [
            type.observedAttributes,
            Object.getOwnPropertyNames(type.prototype).filter((name) => !/constructor|Callback/.test(name)),
          ].map((list) => list.toSorted()),
        );
        assert.deepEqual([tagName, names(attributes), names(members)], ["immigration-game", ...actual]);
      });
    });
  }

  describe("the docs' recipes, as printed", () => {
    const recipe = (language) => printedIn("docs/frameworks.md", language)[0];
    const root = project("frameworks", {
      "package.json": '{ "type": "module" }',
      "Board.tsx": recipe("tsx"),
      "Board.vue": recipe("vue"),
      "Board.svelte": recipe("svelte"),
      "vite.config.js": recipe("js"),
      "wrong.tsx": 'import "immigration-game";\nexport const board = <immigration-game look="shiny" />;',
      "plain.tsx":
        'import "immigration-game";\nexport const board = <immigration-game cell-size={4} territory={false} />;',
    });
    const compile = (...parameters) =>
      run(root, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", ...parameters);
    before(() => {
      run(root, "npm", "install", "--no-audit", SOURCES.tarball());
      // With React's types out of sight, the tag is still known.
      compile("--jsx", "preserve", "plain.tsx");
      for (const name of ["react", "react-dom", "vue", "svelte", "@types", "@vitejs"]) {
        symlinkSync(join(ROOT, "node_modules", name), join(root, "node_modules", name));
      }
    });

    it("compile in strict TSX, which refuses a wrong value", () => {
      compile("--jsx", "react-jsx", "Board.tsx", "plain.tsx");
      assert.throws(
        () => compile("--jsx", "react-jsx", "wrong.tsx"),
        ({ stdout }) => /"shiny"/.test(stdout),
      );
    });

    it("compile as in a new vue-ts project, which takes no plain JavaScript", () => {
      // This stands in for vue-tsc, which needs an older TypeScript. It too reads a component in its script's language.
      const { content, lang = "js" } = compileScript(parse(recipe("vue")).descriptor, { id: "board" });
      const folder = project("frameworks/vue-ts", {
        [`Board.vue.${lang}`]: content,
        "main.ts": 'import { createApp } from "vue"; import Board from "./Board.vue"; createApp(Board);',
        "vite.config.ts": recipe("js"),
      });
      const options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "preserve"];
      run(folder, join(ROOT, "node_modules/.bin/tsc"), ...options, "main.ts", "vite.config.ts");
    });

    const APPS = {
      React: [
        'import { createElement } from "react"; import { createRoot } from "react-dom/client"; import { Board } from "./Board.tsx"; createRoot(app).render(createElement(Board));',
        { configFile: false },
      ],
      Vue: ['import { createApp } from "vue"; import Board from "./Board.vue"; createApp(Board).mount(app);', {}],
      Svelte: [
        'import { mount } from "svelte"; import Board from "./Board.svelte"; mount(Board, { target: app });',
        { configFile: false, plugins: [svelte({ configFile: false })] },
      ],
    };
    for (const [name, [main, options]] of Object.entries(APPS)) {
      it(`run in ${name}`, async () => {
        writeFileSync(
          join(root, "index.html"),
          `<!doctype html><div id="app"></div><script type="module">${main}</script>`,
        );
        await build({ root, logLevel: "error", base: "./", ...options });
        elsewhere.folder = join(root, "dist");
        await browser.consoleLines();
        await browser.open(elsewhere.url());
        await browser.untilMoving();
        await browser.press("Pause or play");
        await browser.until((game) => game.paused);
        assert.deepEqual(await browser.run((game) => [game.colors, game.territory]), [4, "off"]);
        await browser.run((game) => Object.assign(game, { roundLimit: 1 }).advance());
        await browser.untilText("#app p", /Rounds played: 1/);
        await browser.press("Pause or play");
        await browser.until((game) => !game.paused);
        assert.deepEqual(await browser.consoleLines(), []);
      });
    }
  });

  it("has a core crate that works as a git dependency", () => {
    const folder = project("crate", {
      "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nimmigration-core = { git = "file://${repository()}" }`,
      "src/main.rs": 'fn main() { print!("{}", "23/36".parse::<immigration_core::Rule>().unwrap()) }',
    });
    assert.equal(run(folder, "cargo", "run", "--quiet"), "B36/S23");
  });

  it("runs a program written against release 1's crates", () => {
    const dependencies = ["core", "patterns"].map((name) => `immigration-${name} = { git = "file://${repository()}" }`);
    const folder = project("release-1", {
      "Cargo.toml": `[package]\nname = "release-1"\nedition = "2024"\n[dependencies]\n${dependencies.join("\n")}`,
      "src/main.rs": fixture("program.rs"),
    });
    assert.equal(run(folder, "cargo", "run", "--quiet"), "All of release 1 works.");
  });
});
