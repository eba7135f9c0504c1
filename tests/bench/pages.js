// What one tag costs a page.
import { downloadSize } from "../support/download.js";
import { figure, inTurns, median, printHeading, printRow } from "./report.js";

const TURNS = 7;

async function timeFirstPicture(game, script) {
  const start = performance.now();
  await import(script);
  await game.ready;
  return performance.now() - start;
}

export async function benchPages(browser, site) {
  printHeading("One tag", ["What", "Takes"]);
  const page = site.page('<immigration-game style="width:1920px;height:1080px"></immigration-game>');
  const [times] = await inTurns(TURNS, [site.url("immigration-game.js")], async (script) => {
    await browser.visit(page);
    return browser.run(timeFirstPicture, script);
  });
  printRow(["Script and wasm, gzipped", `${(downloadSize() / 1024).toFixed(1)} KB`]);
  printRow(["From asking a local server to the first picture, 1920x1080", `${figure(median(times))} ms`]);
}
