// `make bench`. PARTS=steps,cpu runs only some of it.
import { cpus } from "node:os";
import { Browser, sleep } from "../support/browser.js";
import { serve } from "../support/server.js";
import { benchArena } from "./arena.js";
import { benchCpu } from "./cpu.js";
import { benchDesktop } from "./desktop.js";
import { benchFiles } from "./files.js";
import { benchFrames } from "./frames.js";
import { benchPages } from "./pages.js";
import { benchPeers } from "./peers.js";
import { benchPlane } from "./plane.js";
import { benchSteps } from "./steps.js";

const PARTS = {
  peers: benchPeers,
  steps: benchSteps,
  cpu: benchCpu,
  desktop: benchDesktop,
  frames: benchFrames,
  pages: benchPages,
  files: benchFiles,
  arena: benchArena,
  plane: benchPlane,
};
/** A browser is busy with itself for its first few seconds. */
const SETTLING_MS = 3000;

const parts = process.env.PARTS?.split(",") ?? Object.keys(PARTS);
if (!parts.every((part) => part in PARTS)) throw new Error(`PARTS takes some of ${Object.keys(PARTS)}`);

// These make the clock precise.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const [site, browser] = [await serve({ headers }), await new Browser().start()];
try {
  const version = (await browser.driver.getCapabilities()).getBrowserVersion();
  console.log(`${cpus()[0].model}, ${cpus().length} cores; headless Chromium ${version}.`);
  await sleep(SETTLING_MS);
  for (const part of parts) {
    // A page that was left playing would count towards the next part.
    await browser.visit("about:blank");
    await PARTS[part](browser, site);
  }
} finally {
  await browser.quit();
  site.close();
}
