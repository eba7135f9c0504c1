// The flash guard on real pages, by what reaches the canvas.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PNG } from "pngjs";
import { AREA, flashMeter, LIMIT } from "../support/flashing.js";
import { useBrowser } from "../support/suite.js";

const STRIPES = `x=64,y=36,rule=B3/S23:T64,36\n${Array(9).fill("64o$64o").join("3$")}!`;
const BOARD = `#board=${encodeURIComponent(STRIPES)}`;
const FAST = "rule=Seeds&speed=30&cell-size=20";
const FILM_MS = 2500;

/** Copies the middle of each of a page's pictures to `window.pictures`, from the first. Give it to `beforePages`. */
function keepPictures([width, height]) {
  window.pictures = [];
  const spies = [
    [CanvasRenderingContext2D.prototype, "putImageData"],
    [WebGL2RenderingContext.prototype, "drawArrays"],
  ];
  let [drawTime, isQueued] = [0, false];
  const keep = (canvas) => {
    isQueued = false;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    const context = copy.getContext("2d");
    // The lab's canvas is clear, and the meter would take its faintest pixel for a solid one.
    context.fillRect(0, 0, width, height);
    context.drawImage(canvas, (width - canvas.width) >> 1, (height - canvas.height) >> 1);
    window.pictures.push([drawTime, copy]);
  };
  for (const [owner, name] of spies) {
    const original = owner[name];
    owner[name] = function (...parameters) {
      if (!isQueued && this.canvas.getRootNode().host === document.querySelector("immigration-game")) {
        [drawTime, isQueued] = [performance.now(), true];
        queueMicrotask(() => keep(this.canvas));
      }
      return original.apply(this, parameters);
    };
  }
}

/** The worst share that flashed, from the page's first picture until a while from now. */
async function shareOnCanvas(browser) {
  const end = (await browser.run(() => performance.now())) + FILM_MS;
  await browser.until((_, end) => window.pictures.at(-1)?.[0] > end, end);
  const pictures = await browser.run((game) => {
    game.remove();
    return window.pictures.map(([time, canvas]) => [time, canvas.toDataURL().split(",")[1]]);
  });
  const meter = flashMeter(AREA, 1000);
  return Math.max(...pictures.map(([time, png]) => meter(PNG.sync.read(Buffer.from(png, "base64")).data, time)));
}

describe("no picture flashes", () => {
  const { browser, embed, openFresh } = useBrowser("chromium", { flags: ["--enable-unsafe-swiftshader"] });
  const assertSafe = async () => {
    const share = await shareOnCanvas(browser);
    assert.ok(share <= LIMIT, `${share}`);
  };
  const scriptedStripes = async (attributes) => {
    await embed(`<immigration-game paused ${attributes} style="width:512px">`);
    await browser.run(async (game, stripes) => {
      await game.load(stripes);
      const step = () => game.isConnected && (game.step() ?? requestAnimationFrame(step));
      step();
    }, STRIPES);
  };

  for (const page of [`?look=tiles${BOARD}`, BOARD, `lab.html${BOARD}`, `embed.html#${FAST}`]) {
    it(`on ${page.slice(0, 30)}`, async (test) => {
      await browser.beforePages(test, keepPictures, AREA);
      await openFresh(page);
      await browser.until((game) => game.census[0] && (game.play() ?? true));
      await assertSafe();
    });
  }

  for (const renderer of ["cpu", "gpu"]) {
    it(`in a bare element that a script steps, by ${renderer}, unless that is allowed`, async (test) => {
      await browser.beforePages(test, keepPictures, AREA);
      await scriptedStripes(`renderer="${renderer}"`);
      await assertSafe();
      await scriptedStripes(`renderer="${renderer}" flashing="allow"`);
      assert.ok((await shareOnCanvas(browser)) > LIMIT);
    });
  }
});
