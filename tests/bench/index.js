// `make bench`. PARTS=frames,files runs only some of it.
import { cpus } from "node:os";
import { Browser, sleep } from "../support/browser.js";
import { benchFiles } from "./files.js";
import { benchCpu, benchFrames } from "./frames.js";
import { serveBench } from "./host.js";
import { benchPages } from "./pages.js";
import { printGoals } from "./report.js";
import { benchSteps } from "./steps.js";

const PARTS = { steps: benchSteps, frames: benchFrames, cpu: benchCpu, pages: benchPages, files: benchFiles };
/** A browser is busy with itself for its first few seconds. */
const SETTLING_MS = 3000;

const [host, browser] = [await serveBench(), await new Browser().start("chromium", { patience: 600_000 })];
try {
  const version = (await browser.driver.getCapabilities()).getBrowserVersion();
  console.log(`${cpus()[0].model}, ${cpus().length} cores; headless Chromium ${version}.`);
  await sleep(SETTLING_MS);
  for (const part of process.env.PARTS?.split(",") ?? Object.keys(PARTS)) {
    await browser.visit(host.page(""));
    await PARTS[part](browser, host);
  }
  printGoals();
} finally {
  await browser.quit();
  host.close();
}
