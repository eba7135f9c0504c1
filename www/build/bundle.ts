// Scripts and styles, through esbuild.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { digest, type Files, GENERATED, WWW } from "./paths.ts";
import type { WasmName } from "./wasm.ts";

const BROWSERS = ["chrome97", "firefox113", "safari16.4"];

export interface BundleOptions {
  /** The entry's file name, without extension. Otherwise its own, with a hash. */
  name?: string;
  /** Builds that go into the script as base64. Any at all make it a single file. */
  inline?: WasmName[];
  /** A build that stands in for every other. */
  wasm?: WasmName;
}

/** Bundles an entry. What it fetches is added to `files`; its own name and code are returned. */
export async function bundleScript(
  entry: string,
  files: Files,
  options: BundleOptions = {},
): Promise<[string, string]> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [join(WWW, entry)],
    entryNames: options.name ?? "[name]-[hash]",
    chunkNames: `${options.name ?? "part"}-[hash]`,
    outdir: "/",
    bundle: true,
    splitting: !options.inline,
    format: "esm",
    target: BROWSERS,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
    plugins: [wasmPlugin(files, options), stylesAsText],
  });
  const isEntry = (name: string): boolean =>
    Object.entries(metafile.outputs).some(
      ([path, output]) => basename(path) === name && output.entryPoint?.endsWith(entry),
    );
  let result: [string, string] = ["", ""];
  for (const output of outputFiles) {
    const name = basename(output.path);
    const { code = "" } = await minify(output.text, { module: true, compress: { passes: 2 } });
    if (isEntry(name)) result = [name, code];
    if (!options.inline) files.set(name, code);
  }
  return result;
}

export async function bundleStyles(entry: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    absWorkingDir: WWW,
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text.trim();
}

const stylesAsText: esbuild.Plugin = {
  name: "styles-as-text",
  setup(build): void {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundleStyles(path), loader: "text" }));
  },
};

/** Serves `#wasm/<name>` as the `WasmBuild` that `www/element/wasm.ts` takes. */
function wasmPlugin(files: Files, options: BundleOptions): esbuild.Plugin {
  return {
    name: "wasm",
    setup(build): void {
      build.onResolve({ filter: /^#wasm\// }, ({ path }) => ({
        path: options.wasm ?? basename(path),
        namespace: "wasm",
      }));
      build.onLoad({ filter: /./, namespace: "wasm" }, ({ path: name }) => {
        const bytes = readFileSync(join(GENERATED, `${name}.wasm`));
        // The hash keeps an old script from ever meeting a new wasm.
        const file = `${name === "lab" ? "" : "immigration-game-"}${name}-${digest(bytes)}.wasm`;
        const inline = options.inline?.includes(name as WasmName);
        if (!inline) files.set(file, bytes);
        // A getter, because a pasted snippet may run where its own address is no base for a URL.
        const source = inline ? `"${bytes.toString("base64")}"` : `new URL("./${file}", import.meta.url)`;
        return {
          contents: `import { instantiate } from "./${name}.js"; export default { get source() { return ${source}; }, instantiate };`,
          resolveDir: GENERATED,
        };
      });
    },
  };
}
