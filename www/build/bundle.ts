// Scripts and styles, through esbuild.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { digest, type Files, GENERATED, WWW } from "./paths.ts";
import type { WasmName } from "./wasm.ts";

/** The oldest browsers that run the element. `docs/embedding.md` has the other floors. */
const BROWSERS = ["chrome97", "firefox102", "safari16.4"];

/** Bundles an entry as one script. The `inline` builds go into it as base64, and the rest into `files`. */
export async function bundleScript(entry: string, files: Files, inline: WasmName[] = []): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(WWW, entry)],
    bundle: true,
    format: "esm",
    target: BROWSERS,
    minify: true,
    legalComments: "none",
    write: false,
    plugins: [wasmPlugin(files, inline, saverFor(entry)), stylesAsText, shadersAsText],
  });
  return outputFiles[0].text.trim();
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

/** A shader goes without its comments and indentation, as a script does. */
const shadersAsText: esbuild.Plugin = {
  name: "shaders-as-text",
  setup(build): void {
    build.onLoad({ filter: /\.frag$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(\s*(\/\/.*)?\n)+ */g, "\n"),
      loader: "text",
    }));
  },
};

/** The pages' build has all of the tag's, so a page that uses it runs its elements on it too. */
function saverFor(entry: string): WasmName {
  return /^(element|pages\/embed)\//.test(entry) ? "saver" : "pages";
}

/** Serves `#wasm/<name>` as the `WasmBuild` that `www/shared/wasm.ts` takes. */
function wasmPlugin(files: Files, inline: WasmName[], saver: WasmName): esbuild.Plugin {
  return {
    name: "wasm",
    setup(build): void {
      build.onResolve({ filter: /^#wasm\// }, ({ path }) => ({
        path: path === "#wasm/saver" ? saver : basename(path),
        namespace: "wasm",
      }));
      build.onLoad({ filter: /./, namespace: "wasm" }, ({ path: name }) => {
        const bytes = readFileSync(join(GENERATED, `${name}.wasm`));
        // The hash keeps an old script from ever meeting a new wasm.
        const file = `${name === "saver" || name === "files" ? "immigration-game-" : ""}${name}-${digest(bytes)}.wasm`;
        const isInline = inline.includes(name as WasmName);
        if (!isInline) files.set(file, bytes);
        // A getter, because a pasted snippet may run where its own address is no base for a URL.
        const source = isInline ? `"${bytes.toString("base64")}"` : `new URL("./${file}", import.meta.url)`;
        return {
          contents: `import { instantiate } from "./${name}.js"; export default { get source() { return ${source}; }, instantiate };`,
          resolveDir: GENERATED,
        };
      });
    },
  };
}
