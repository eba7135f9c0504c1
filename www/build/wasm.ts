// Builds the wasm crate once for each feature, into `www/generated`.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { runHelper } from "./helper.ts";
import { digest, GENERATED, ROOT, run, TARGET, WITHOUT_MACHINE_PATHS } from "./paths.ts";

export const WASM_NAMES = ["saver", "pages", "files", "lab"] as const;
export type WasmName = (typeof WASM_NAMES)[number];

/** `DEBUG=1` keeps the names of functions, for stack traces and profiles. */
const WASM_OPT_FLAGS = process.env.DEBUG
  ? ["-g"]
  : ["-Os", "--strip-debug", "--strip-producers", "--strip-target-features"];
const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

export async function buildWasm(name: WasmName): Promise<void> {
  console.error(`Building ${name}.wasm`);
  const output = (extension: string): string => join(GENERATED, `${name}.${extension}`);
  // Cargo cannot tell that a build is fresh, as all the features take turns in one file.
  const stamp = digest(...inputs().map((file) => readFileSync(file)), run("rustc", ["--version"]), ...WASM_OPT_FLAGS);
  if (existsSync(output("stamp")) && readFileSync(output("stamp"), "utf8") === stamp) return;

  const compiled = compile(name);
  const scratch = join(TARGET, "bindings", name);
  const bindings = (suffix: string): string => join(scratch, name + suffix);
  mkdirSync(GENERATED, { recursive: true });
  runHelper(["bindings", compiled, scratch, name]);
  run(process.execPath, [WASM_OPT, ...WASM_OPT_FLAGS, bindings("_bg.wasm"), "-o", output("wasm")]);
  writeFileSync(output("js"), asFactory(readFileSync(bindings("_bg.js"), "utf8"), `./${name}_bg.js`));
  writeFileSync(output("d.ts"), withBuildType(readFileSync(bindings(".d.ts"), "utf8"), name));

  // The factory leans on names that wasm-bindgen chose. If one has changed, the build fails here.
  const { instantiate } = await import(pathToFileURL(output("js")).href);
  await instantiate(await WebAssembly.compile(readFileSync(output("wasm"))));
  writeFileSync(output("stamp"), stamp);
}

/** Every file that a build depends on. */
function inputs(): string[] {
  const inCrates = readdirSync(join(ROOT, "crates"), { recursive: true, withFileTypes: true });
  const sources = inCrates.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "package-lock.json"];
  return [...sources.sort(), ...settings.map((file) => join(ROOT, file)), import.meta.filename];
}

function compile(name: WasmName): string {
  const target = "wasm32-unknown-unknown";
  const libraries = run("rustc", ["--print=target-libdir", `--target=${target}`]).trim();
  if (!existsSync(libraries)) run("rustup", ["target", "add", target]);

  const flags = [
    WITHOUT_MACHINE_PATHS,
    // The default megabyte of stack would be paid by every instance on a page.
    "-Clink-arg=-zstack-size=65536",
  ];
  run("cargo", [
    "build",
    "--locked",
    "--package=immigration-wasm",
    `--target=${target}`,
    "--profile=wasm",
    `--features=${name}`,
    `--config=target.${target}.rustflags=${JSON.stringify(flags)}`,
  ]);
  return join(TARGET, target, "wasm", "immigration_wasm.wasm");
}

/** wasm-bindgen's glue serves one instance. Wrapped whole in a function, it serves one a call. */
function asFactory(glue: string, importedAs: string): string {
  return `export async function instantiate(module) {
${transformSync(glue, { format: "iife", globalName: "bindings" }).code}
const { exports } = await WebAssembly.instantiate(module, { "${importedAs}": bindings });
bindings.__wbg_set_wasm(exports);
exports.__wbindgen_start();
return bindings;
}
`;
}

/** Adds the type of the default export that `bundle.ts` gives to `#wasm/<name>`. */
function withBuildType(declarations: string, name: WasmName): string {
  return `${declarations}
declare const build: import("../shared/wasm.ts").WasmBuild<Omit<typeof import("#wasm/${name}"), "default">>;
export default build;
`;
}
