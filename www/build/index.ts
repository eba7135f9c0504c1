// Builds `dist/`. With `--desktop` it takes in the files that `desktop.ts` has built, and offers them.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeHtml } from "../pages/common/escape.ts";
import { addApp, logo } from "./app.ts";
import { bundleScript, bundleStyles } from "./bundle.ts";
import { controlsMarkup } from "./controls.ts";
import { generateDescription } from "./description.ts";
import { buildHelper } from "./helper.ts";
import { fill, HOSTED_POLICY, inlinePolicy } from "./markup.ts";
import { cratesIn, notices, npmPackages } from "./notices.ts";
import { addPackageFiles } from "./package.ts";
import { DOWNLOADS, digest, type Files, ROOT } from "./paths.ts";
import { buildWasm, WASM_NAMES, type WasmName } from "./wasm.ts";

/** The npm packages that the pages' scripts include. */
const BUNDLED = ["comlink", "fflate", "idb", "uplot", "uqr"];
/** What a chat program shows beside a link to the site. Most want its whole address. */
const LINK_PICTURE = "link-picture.jpg";
const HAS_DESKTOP = process.argv.includes("--desktop");
const SITE_URL = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";

buildHelper();
const description = generateDescription();
for (const name of WASM_NAMES) await buildWasm(name);

console.error("Bundling the element and the pages");
const files: Files = new Map();
const [palette] = description.palettes;
const shared = {
  ...controlsMarkup(description),
  logo: logo(palette),
  linkPicture: escapeHtml(SITE_URL + LINK_PICTURE),
  desktopDownloads: HAS_DESKTOP ? fill("pages/home/desktop-downloads.html", {}) : "",
};
const [crates, saverCrates] = ["lab", "pages"].map((build) =>
  cratesIn("immigration-wasm", ["wasm32-unknown-unknown"], build),
);

/** Adds a file under a name that changes with its content, and gives that name. */
function addHashed(stem: string, extension: string, content: string): string {
  const name = `${stem}-${digest(content)}.${extension}`;
  files.set(name, content);
  return name;
}

async function addHostedPage(name: string, folder: string, values: Record<string, string> = {}): Promise<void> {
  const script = addHashed(folder, "js", await bundleScript(`pages/${folder}/${folder}.ts`, files));
  const style = addHashed(folder, "css", await bundleStyles(`pages/${folder}/${folder}.css`));
  files.set(
    name,
    fill(`pages/${folder}/${folder}.html`, { ...shared, ...values, script, style, policy: HOSTED_POLICY }),
  );
}

/** A script that can stand inside a page, with the notices of what it includes. */
async function inlineScript(entry: string, inline: WasmName[]): Promise<string> {
  const code = await bundleScript(entry, files, inline);
  return `/*!\n${notices(inline.includes("files") ? crates : saverCrates)}*/\n${code}`;
}

async function addInlinePage(name: string, folder: string, inline: WasmName[]): Promise<void> {
  const script = await inlineScript(`pages/${folder}/${folder}.ts`, inline);
  const style = await bundleStyles(`pages/${folder}/${folder}.css`);
  files.set(
    name,
    fill(`pages/${folder}/${folder}.html`, { ...shared, script, style, policy: inlinePolicy(script, style) }),
  );
}

files.set("immigration-game.js", await bundleScript("element/index.ts", files));
files.set("inline-element.txt", await inlineScript("element/index.ts", ["saver", "files"]));
await addHostedPage("index.html", "home");
await addHostedPage("lab.html", "lab");
await addHostedPage("arena.html", "arena", {
  worker: addHashed("arena-worker", "js", await bundleScript("pages/arena/worker.ts", files)),
});
await addInlinePage("embed.html", "embed", ["pages"]);
// A sandboxed frame cannot fetch the reader of pattern files, and most frames never need it.
await addInlinePage("embed-board.html", "embed", ["pages", "files"]);
await addInlinePage("wallpaper.html", "wallpaper", ["pages"]);
await addInlinePage("immigration-saver.html", "saver", ["pages", "files"]);
files.set("notices.txt", notices([...crates, ...npmPackages(BUNDLED)]));
await addApp(files, palette);
addPackageFiles(files, description);
files.set(LINK_PICTURE, readFileSync(join(ROOT, "www/pages/home", LINK_PICTURE)));

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const [name, content] of files) writeFileSync(join(dist, name), content);
if (HAS_DESKTOP) cpSync(DOWNLOADS, join(dist, "download"), { recursive: true });
console.error(`Built ${files.size} files in dist/`);
