// Third-party notices, from the lock files and the licences that the packages carry.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run } from "./paths.ts";

export interface Component {
  name: string;
  version: string;
  license: string;
  folder: string;
  authors?: string[];
}

/** The crates that are compiled into a package. Macros run at build time, and ship nothing. */
export function cratesIn(root: string, targets: string[], features = ""): Component[] {
  const forEach = (flag: string): string[] => targets.map((target) => `--${flag}=${target}`);
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = run("cargo", ["tree", "--locked", "-p", root, `--features=${features}`, ...forEach("target"), ...edges]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    run("cargo", ["metadata", "--locked", "--format-version=1", "--all-features", ...forEach("filter-platform")]),
  );
  return (packages as (Component & { source: string | null; manifest_path: string })[])
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((found) => ({ ...found, folder: dirname(found.manifest_path) }));
}

export function npmPackages(names: string[]): Component[] {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  return names.map((name) => ({ ...packages[`node_modules/${name}`], name, folder: join(ROOT, "node_modules", name) }));
}

/** Components that share a licence text stand above one copy of it. */
export function notices(components: Component[]): string {
  const groups = new Map<string, { text: string; credits: string[] }>();
  for (const component of components) {
    const lines = licenseText(component).split(/\r?\n/);
    const isCopyright = (line: string): boolean => /^\s*Copyright (\(c\)|©|\d)/i.test(line);
    const text = lines
      .filter((line) => !isCopyright(line) && !/^\W*(The )?MIT License/i.test(line))
      .join("\n")
      .trim();
    const key = text.replace(/\s+/g, " ");
    const group = groups.get(key) ?? { text, credits: [] };
    const holders = lines.filter(isCopyright).map((line) => `  ${line.trim()}`);
    group.credits.push(`${component.name} ${component.version} (${component.license})`, ...holders);
    groups.set(key, group);
  }
  const sections = [...groups.values()].map(({ text, credits }) => `${credits.join("\n")}\n\n${text}`);
  const opening =
    "Third-party notices\n\nImmigration is under the MIT licence. It includes the software below, and parts of\nRust's standard library (MIT OR Apache-2.0, Copyright The Rust Project Contributors).";
  return `${[opening, ...sections].join(`\n\n${"=".repeat(72)}\n\n`)}\n`;
}

/** Where a choice of licences is offered, MIT is the one taken. */
function licenseText({ name, folder, license, authors = [] }: Component): string {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const file = files.find((candidate) => /mit/i.test(candidate)) ?? files[0];
  // The tables of text encodings are under a licence of their own, whichever is taken for the code.
  const texts = [file, ...files.filter((other) => /whatwg/i.test(other))];
  if (file) return texts.map((text) => readFileSync(join(folder, text), "utf8")).join("\n");
  if (license !== "MIT") throw new Error(`${name} carries no licence file`);
  const holders = authors.join(", ").replace(/ <.*?>/g, "") || `the ${name} authors`;
  return readFileSync(join(ROOT, "LICENSE"), "utf8").replace(/^Copyright.*/m, `Copyright (c) ${holders}`);
}
