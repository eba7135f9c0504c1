// `make screenshots`: the moving picture in the README, the still ones in the docs, and the one for links.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import description from "../../www/generated/description.json" with { type: "json" };
import { fragmentOf } from "../support/arena.js";
import { Browser, sleep } from "../support/browser.js";
import { filmRound, sheetOfLooks, sheetOfScenes } from "../support/pictures.js";
import { ROOT } from "../support/programs.js";
import { serve } from "../support/server.js";

writeFileSync(join(ROOT, "docs", "round.gif"), await filmRound());
writeFileSync(join(ROOT, "docs", "looks.png"), PNG.sync.write(await sheetOfLooks(), { colorType: 2 }));
const onBlack = { colorType: 2, bgColor: { red: 0, green: 0, blue: 0 } };
writeFileSync(join(ROOT, "docs", "scenes.png"), PNG.sync.write(await sheetOfScenes(), onBlack));

const [site, browser] = [await serve(), await new Browser().start("chromium", { flags: ["--hide-scrollbars"] })];

async function save(name) {
  await sleep(500);
  writeFileSync(join(ROOT, "docs", name), PNG.sync.write(await browser.screenshot(), { colorType: 2 }));
}

try {
  await browser.emulate(1440, 810);
  await browser.open(site.url("lab.html"));
  await browser.press("Open Three pentominoes");
  await browser.run((game) => game.step(140));
  await save("lab.png");

  const [, , bramble, wildfire] = description.arena.rivals.map(({ name, colony }) => [name, colony]);
  await browser.open(site.url(`arena.html#${fragmentOf(bramble, wildfire)}&view=show`));
  await browser.until((game) => game.generation >= 300);
  await browser.keys(" ");
  await save("arena.png");

  await browser.emulate(1200, 630);
  await browser.open(site.url("embed.html#paused&scene=frontier&opening=homelands&palette=neon&seed=7"));
  await browser.run((game) => game.advance(260) ?? game.shadowRoot.querySelector(".over-board").remove());
  const { data } = await browser.devtools("Page.captureScreenshot", { format: "jpeg", quality: 80 });
  writeFileSync(join(ROOT, "www/pages/home/link-picture.jpg"), Buffer.from(data, "base64"));
} finally {
  await browser.quit();
  site.close();
}
