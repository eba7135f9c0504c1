// Builds the wasm crate once for each feature, into `www/generated`.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { digest, GENERATED, ROOT, run, TARGET } from "./paths.ts";

export type WasmName = "engine" | "files" | "lab" | "bench";

/** `DEBUG=1` builds wasm that names its functions and prints why it panicked. */
const DEBUG = Boolean(process.env.DEBUG);
/** What gave the smallest download. The passes skipped make the file smaller, but its gzip larger. */
const SHRINKING = [
  "--skip-pass=memory-packing --skip-pass=local-cse --one-caller-inline-max-function-size=300",
  // The lowest kilobyte is the far end of the stack, so it is unused.
  "--zero-filled-memory --low-memory-unused",
  "-Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz --reorder-functions",
  "--strip-debug --strip-producers --strip-target-features",
].join(" ");
const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

export function runHelper(parameters: string[]): string {
  return run("cargo", [
    "run",
    "--quiet",
    "--locked",
    "-p",
    "immigration-build",
    "--profile",
    "tool",
    "--",
    ...parameters,
  ]);
}

function installWasmTarget(): void {
  const libraries = run("rustc", ["--print=target-libdir", "--target=wasm32-unknown-unknown"]).trim();
  if (!existsSync(libraries)) run("rustup", ["target", "add", "wasm32-unknown-unknown"]);
}

export function buildWasm(name: WasmName): void {
  const compiled = compile(name);
  const scratch = join(TARGET, "bindings", name);
  const stampFile = join(GENERATED, `${name}.stamp`);
  const stamp = digest(readFileSync(compiled), readFileSync(import.meta.filename), ...helperSources());
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  mkdirSync(GENERATED, { recursive: true });
  runHelper(["bindings", compiled, scratch, name, DEBUG ? "keep-panics" : "strip-panics"]);
  const passes = DEBUG ? ["-g"] : SHRINKING.split(" ");
  const paths = [join(scratch, `${name}_bg.wasm`), "-o", join(GENERATED, `${name}.wasm`)];
  const renaming = run(process.execPath, [WASM_OPT, ...passes, "--minify-imports-and-exports-and-modules", ...paths]);
  const read = (suffix: string): string => readFileSync(join(scratch, name + suffix), "utf8");
  const exported =
    read(".js")
      .match(/export \{([^}]*)\}/)?.[1]
      .match(/\w+/g) ?? [];
  writeFileSync(join(GENERATED, `${name}.js`), asFactory(read("_bg.js"), exported, renaming));
  writeFileSync(join(GENERATED, `${name}.d.ts`), withBuildType(read(".d.ts"), exported));
  writeFileSync(stampFile, stamp);
}

function helperSources(): Buffer[] {
  const folder = join(ROOT, "crates/immigration-build/src");
  return readdirSync(folder).map((file) => readFileSync(join(folder, file)));
}

function compile(name: WasmName): string {
  installWasmTarget();
  // The benchmark measures the code that the saver ships.
  const profile = name === "engine" || name === "bench" ? "wasm" : "wasm-fast";
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    `--remap-path-prefix=${cargoHome}=cargo`,
    // The default megabyte of stack would be paid by every element on a page.
    "-Clink-arg=-zstack-size=65536",
  ];
  run("cargo", [
    "build",
    "--quiet",
    "--locked",
    "--package=immigration-wasm",
    "--target=wasm32-unknown-unknown",
    `--profile=${profile}`,
    `--features=${name}${DEBUG ? ",debug" : ""}`,
    `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`,
  ]);
  return join(TARGET, "wasm32-unknown-unknown", profile, "immigration_wasm.wasm");
}

/**
 * wasm-bindgen's glue serves one instance. Wrapped in a function, it serves one per call. The names
 * that wasm-opt shortened are shortened in it too.
 */
function asFactory(glue: string, exported: string[], renaming: string): string {
  const { imports, exports } = JSON.parse(renaming) as { imports: string[][]; exports: string[][] };
  const short = new Map(exports.map(([name, shortName]) => [name, shortName]));
  const body = glue
    .replace(/^export /gm, "")
    // Without `realloc` the glue takes its own, much shorter way of passing a string.
    .replaceAll("if (realloc === undefined)", "if (true)")
    // Nothing is left to the collector: an engine goes with its instance, and the rest is freed by hand.
    .replaceAll("(typeof FinalizationRegistry === 'undefined')", "true")
    .replace(/(class Engine \{).*?free\(\) \{.*?\}/s, "$1")
    .replace(/^if \(Symbol\.dispose\).*/gm, "")
    // Every supported browser has `encodeInto`.
    .replace("!('encodeInto' in cachedTextEncoder)", "false")
    .replace(/\bwasm\.(\w+)/g, (whole, name: string) => (short.has(name) ? `wasm.${short.get(name)}` : whole));
  const table = imports.map(([, name, shortName]) => `${shortName}: ${name}`);
  const start = short.has("__wbindgen_start") ? `wasm.${short.get("__wbindgen_start")}();` : "";
  return `export async function instantiate(module) {
${body}
wasm = (await WebAssembly.instantiate(module, { a: { ${table.join(", ")} } })).exports;
${start}
return { ${exported.join(", ")} };
}
`;
}

function withBuildType(declarations: string, exported: string[]): string {
  const members = exported.map((name) => `${name}: typeof ${name}`);
  return `${declarations}
declare const build: import("../element/wasm.ts").WasmBuild<{ ${members.join("; ")} }>;
export default build;
`;
}
