// Scripts and styles, through esbuild.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import * as esbuild from "esbuild";
import { digest, type Files, GENERATED, WWW } from "./paths.ts";
import type { WasmName } from "./wasm.ts";

/** The oldest browsers that run the element. `docs/embedding.md` has the other floors. */
const BROWSERS = ["chrome97", "firefox102", "safari16.4"];

/**
 * Bundles an entry. The `inline` builds go into it as base64, and the rest into `files`. So do the parts of the tag that
 * load on first use, unless the script has to stand alone or is a page's, which uses most of them.
 */
export async function bundleScript(entry: string, files: Files, inline: WasmName[] = []): Promise<string> {
  const isPage = entry.startsWith("pages/");
  // The pages' build has all of the tag's, so a page runs its elements on it too.
  const plugins = [wasmPlugin(files, inline, isPage ? "pages" : "saver"), stylesAsText];
  if (!isPage && !inline.length) plugins.push(partsApart(files));
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(WWW, entry)],
    bundle: true,
    format: "esm",
    target: BROWSERS,
    minify: true,
    legalComments: "none",
    write: false,
    plugins,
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

/** Makes each module that a script imports on demand a file of its own, with all that it needs. */
function partsApart(files: Files): esbuild.Plugin {
  return {
    name: "parts-apart",
    setup(build): void {
      build.onResolve({ filter: /\.ts$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const code = await bundleScript(relative(WWW, join(resolveDir, path)), files);
        const file = `immigration-game-${basename(path, ".ts")}-${digest(code)}.js`;
        files.set(file, code);
        return { path: `./${file}`, external: true };
      });
    },
  };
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
