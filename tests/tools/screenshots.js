// `make screenshots`: the pictures in the README and the docs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { Browser, sleep } from "../support/browser.js";
import { ROOT } from "../support/programs.js";
import { serve } from "../support/server.js";

const [site, browser] = [await serve(), await new Browser().start("chromium", { flags: ["--hide-scrollbars"] })];

async function save(name) {
  await sleep(500);
  writeFileSync(join(ROOT, "docs", name), PNG.sync.write(await browser.screenshot(), { colorType: 2 }));
}

try {
  await browser.emulate(1440, 810);
  await browser.open(site.url("?seed=7&paused"));
  await browser.run((game) => {
    game.advance(330);
    game.play();
  });
  await save("screenshot.png");

  await browser.open(site.url("lab.html"));
  await browser.press("Open Three pentominoes");
  await browser.run((game) => game.step(140));
  await save("lab.png");
} finally {
  await browser.quit();
  site.close();
}
