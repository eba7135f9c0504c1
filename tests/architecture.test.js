// What `docs/architecture.md` says of the Rust code. The web linter checks the TypeScript.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { ROOT } from "./support/programs.js";

const CRATES = join(ROOT, "crates");

/** Each module's code without comments and visibilities, by its path: `crate::step::ties`. */
function modulesOf(crate) {
  const folder = join(CRATES, crate, "src");
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const pathOf = (file) => `crate/${file}`.replace(/(\/(mod|lib|main))?\.rs$/, "").replaceAll("/", "::");
  return new Map(
    files.map((file) => [pathOf(file), readFileSync(join(folder, file), "utf8").replace(/\/\/.*|pub\(in .*?\)/g, "")]),
  );
}

/** The paths that a module names, made absolute: `crate::grid::Grid`. */
function pathsIn(module, code) {
  return [...code.matchAll(/\b((?:[a-z_0-9]+::)+)(\{[^}]*\}|\w+)/g)].flatMap(([, start, names]) => {
    const absolute = start.startsWith("crate::") ? start : `${module}::${start}`.replace(/\w+::super::/, "");
    return names.match(/\w+/g).map((name) => absolute + name);
  });
}

/** For each module, those whose items it uses. An item that is only passed on counts where it is defined. */
function importsOf(modules) {
  const REEXPORTS = /^pub(\(\w+\))? use [^;]*;/gm;
  const ownerOf = (path) => {
    if (modules.has(path)) return path;
    const [, parent, name] = path.match(/(.*)::(\w+)$/) ?? [];
    if (!modules.has(parent)) return /[A-Z]\w*$/.test(parent) ? ownerOf(parent) : undefined;
    const passedOn = pathsIn(parent, `${modules.get(parent).match(REEXPORTS)}`);
    const source = passedOn.find((other) => other !== path && other.endsWith(`::${name}`));
    return source ? ownerOf(source) : parent;
  };
  const used = (module, code) => new Set(pathsIn(module, code.replace(REEXPORTS, "")).map(ownerOf));
  return new Map([...modules].map(([module, code]) => [module, used(module, code)]));
}

function findCycle(imports, trail) {
  for (const next of imports.get(trail.at(-1)) ?? []) {
    if (next === trail[0] && trail.length > 1) return [...trail, next];
    const cycle = trail.includes(next) ? undefined : findCycle(imports, [...trail, next]);
    if (cycle) return cycle;
  }
  return undefined;
}

function cycleIn(modules) {
  const imports = importsOf(modules);
  return [...modules.keys()].map((module) => findCycle(imports, [module])).find(Boolean);
}

describe("the crates", () => {
  it("have no modules that import each other", () => {
    for (const crate of readdirSync(CRATES)) assert.equal(cycleIn(modulesOf(crate)), undefined, crate);
    const tangled = { crate: "pub use a::A;", "crate::a": "use super::b::B;", "crate::b": "use crate::{A, C};" };
    assert.deepEqual(cycleIn(new Map(Object.entries(tangled))), ["crate::a", "crate::b", "crate::a"]);
  });

  it("depend on each other one way", () => {
    const dependenciesOf = (name) => {
      const manifest = readFileSync(join(CRATES, `immigration-${name}`, "Cargo.toml"), "utf8");
      return [...manifest.split("[dev-dependencies]")[0].matchAll(/^immigration-(\w+)/gm)].map(([, other]) => other);
    };
    assert.deepEqual(
      Object.fromEntries(
        ["core", "plane", "patterns", "round", "picture", "saver", "lab", "arena"].map((name) => [
          name,
          dependenciesOf(name),
        ]),
      ),
      {
        core: [],
        plane: ["core"],
        patterns: ["core", "plane"],
        round: ["core"],
        picture: ["core"],
        saver: ["core", "patterns", "picture", "round"],
        lab: ["core", "patterns", "picture", "plane"],
        arena: ["core", "patterns"],
      },
    );
  });
});
