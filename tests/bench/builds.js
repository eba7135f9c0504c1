// This build and release 1, side by side in one page.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT, TOOLS } from "../support/programs.js";
import { serve } from "../support/server.js";

const RELEASE_1 = "8361353";

/** Each is served from a folder of its name. */
export const BUILDS = ["now", "release-1"];

/** The site of release 1, built from the history the first time. */
function buildRelease1() {
  const folder = join(TOOLS, `release-${RELEASE_1}`);
  const dist = join(folder, "dist");
  if (existsSync(dist)) return dist;
  console.error("Building release 1 to compare with. That is done once, and takes a few minutes.");
  mkdirSync(folder, { recursive: true });
  const source = execFileSync("git", ["archive", RELEASE_1], { cwd: ROOT, maxBuffer: 1 << 26 });
  execFileSync("tar", ["-x"], { cwd: folder, input: source });
  execFileSync("make", ["dist"], { cwd: folder, stdio: ["ignore", process.stderr, "inherit"] });
  return dist;
}

/** The headers make the clock precise. */
export async function serveBuilds() {
  const folders = { now: DIST, "release-1": buildRelease1() };
  const site = await serve({
    headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
  });
  for (const [build, folder] of Object.entries(folders)) {
    for (const file of readdirSync(folder)) site.add(`${build}/${file}`, readFileSync(join(folder, file)));
  }
  return site;
}

/** Opens a page that has a paused element of each build in `window.games`, each in a frame. */
export async function openBuilds(browser, site, attributes) {
  const frames = BUILDS.map((build) => {
    const page = site.page(
      `<script type="module" src="/${build}/immigration-game.js"></script><immigration-game paused ${attributes}></immigration-game>`,
    );
    return `<iframe src="${page}"></iframe>`;
  });
  await browser.visit(site.page(frames.join("")));
  await browser.run(async (_, builds) => {
    const games = builds.map((_, index) => window[index].document.querySelector("immigration-game"));
    await Promise.all(games.map(({ ready }) => ready));
    window.games = Object.fromEntries(builds.map((build, index) => [build, games[index]]));
  }, BUILDS);
}
