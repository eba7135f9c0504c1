// The choice between the two renderers, and when either draws.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "../support/browser.js";
import { stopClock } from "../support/clock.js";
import { meanDifference, renderers } from "../support/renderers.js";
import { useBrowser } from "../support/suite.js";

const LARGE = "width:1100px;height:600px";

/** The only WebGL here is in software. This has it pass for a real GPU. Give it to `beforePages`. */
function pretendGpuIsReal() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? "A real one" : getParameter.call(this, name);
  };
}

/** Has each picture's triangle cost nothing, as it nearly does on a real GPU. */
function skipShading() {
  WebGL2RenderingContext.prototype.drawArrays = () => {};
}

describe("the renderers", () => {
  const { browser, embed, openFresh } = useBrowser("chromium", { flags: ["--enable-unsafe-swiftshader"] });
  const untilRenderers = (expected) => browser.until(`(_, expected) => (${renderers})().join() === expected`, expected);

  it("leaves a software GPU alone, quietly", async () => {
    await browser.consoleLines();
    await embed(`<immigration-game look="glow" style="${LARGE}"></immigration-game>`);
    await browser.untilMoving();
    assert.deepEqual([await browser.run(renderers), await browser.consoleLines()], [["cpu"], []]);
  });

  it("takes a real GPU for the first six large elements, and gives it back when one shrinks", async (test) => {
    const pass = await stopClock(browser, test);
    await browser.beforePages(test, pretendGpuIsReal);
    await browser.beforePages(test, skipShading);
    const element = (style) =>
      `<immigration-game speed="2" afterglow="off" style="position:fixed;${style}"></immigration-game>`;
    await embed(element("width:400px;height:300px") + element(LARGE).repeat(7));
    const onGpu = async () => (await browser.run(renderers)).filter((renderer) => renderer === "gpu");
    await eventually(async () => (await pass(100)) ?? (await onGpu()).length === 6);
    const before = await browser.run(renderers);
    assert.deepEqual([before[0], before.toSorted().join()], ["cpu", "cpu,cpu,gpu,gpu,gpu,gpu,gpu,gpu"]);
    const index = before.indexOf("gpu");
    await browser.run(
      (_, index) => Object.assign(document.querySelectorAll("immigration-game")[index].style, { width: "300px" }) && 0,
      index,
    );
    await browser.until(`(_, index) => (${renderers})()[index] === "cpu"`, index);
  });

  it("falls back when frames are slow, unless the GPU was asked for", async (test) => {
    await browser.beforePages(test, pretendGpuIsReal);
    await browser.beforePages(test, skipShading);
    const pass = await stopClock(browser, test, { frameMs: 90 });
    const element = (renderer) =>
      `<immigration-game look="glow" renderer="${renderer}" style="position:fixed;${LARGE}"></immigration-game>`;
    await embed(element("auto") + element("gpu"));
    await pass(200);
    await untilRenderers("gpu,gpu");
    await pass(5000);
    assert.deepEqual(await browser.run(renderers), ["cpu", "gpu"]);
    const before = await browser.run((game) => game.generation);
    await pass(500);
    assert.ok((await browser.run((game) => game.generation)) > before);
  });

  it("has a picture again before the next frame when its context is lost, paused or playing", async () => {
    for (const isPlaying of [false, true]) {
      // One that starts paused is whole at once. Any other is still spreading in, with dark corners.
      await embed(
        '<immigration-game paused seed="1" look="glow" renderer="gpu" style="width:300px"></immigration-game>',
      );
      if (isPlaying) await browser.run((game) => game.play());
      const colors = await browser.run(async (game) => {
        const lost = game.shadowRoot.querySelector("canvas");
        lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
        await new Promise((resolve) => lost.addEventListener("webglcontextlost", resolve));
        const { data } = game.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 99, 99);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colors > 50, `${colors}`);
    }
  });

  it("paints a picture itself when the browser shrinks the GPU's buffer", async () => {
    await embed(
      `<style>body{margin:0;overflow:hidden}</style>
      <immigration-game paused seed="5" cell-size="40" renderer="gpu" style="width:6000px;height:6000px">`,
    );
    const first = await browser.screenshot();
    await browser.run((game) => game.setAttribute("renderer", "cpu"));
    const difference = meanDifference(first, await browser.screenshot());
    assert.ok(difference < 1, `${difference}`);
  });

  it("lays a canvas out no larger than its own pixels, whole or coarsened", async (test) => {
    test.after(() => browser.emulate(1280, 800));
    await browser.emulate(390, 600, 3);
    await browser.beforePages(test, () => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      // A slow machine, on which the engine coarsens its pictures.
      CanvasRenderingContext2D.prototype.putImageData = function (image, left, top) {
        for (const end = performance.now() + 50; top === 0 && performance.now() < end; );
        putImageData.call(this, image, left, top);
      };
    });
    await embed('<style>body{margin:0}</style><immigration-game paused look="glow" style="height:100vh">');
    const check = async () => {
      const [spare, isFilled] = await browser.run((game) => {
        const canvas = game.shadowRoot.querySelector("canvas");
        const { left, top, right, bottom } = canvas.getBoundingClientRect();
        return [
          Math.max(3 * canvas.offsetWidth - canvas.width, 3 * canvas.offsetHeight - canvas.height),
          [-left, -top, right - 390, bottom - 600].every((overhang) => overhang > -0.01 && overhang < 8),
        ];
      });
      assert.ok(spare < 3 && isFilled, `${spare}, ${isFilled}`);
    };
    await check();
    await browser.run((game) => game.play());
    await browser.until((game) => game.shadowRoot.querySelector("canvas").width < 1000);
    await check();
  });

  it("shows every one of more elements than there are contexts", async () => {
    await embed(
      '<immigration-game paused renderer="gpu" background="black" style="float:left;width:100px;height:100px"></immigration-game>'.repeat(
        24,
      ),
    );
    await browser.run(() => Promise.all([...document.querySelectorAll("immigration-game")].map(({ ready }) => ready)));
    await browser.until(`() => (${renderers})().includes("cpu")`);
    const { data, width } = await browser.screenshot();
    const corners = await browser.run(() =>
      [...document.querySelectorAll("immigration-game")].map((game) => [game.offsetLeft, game.offsetTop]),
    );
    for (const [left, top] of corners) {
      const row = (y) => data.subarray(4 * ((top + y) * width + left), 4 * ((top + y) * width + left + 100));
      assert.ok(new Set([40, 43, 48, 51, 56].flatMap((y) => [...row(y)])).size > 5, `${left}, ${top}`);
    }
  });

  it("asks for no frame and draws nothing once a board is still, though its count goes on", async (test) => {
    const pass = await stopClock(browser, test);
    await browser.emulate(400, 300);
    await browser.beforePages(test, skipShading);
    await browser.beforePages(test, () => {
      window.work = 0;
      for (const [owner, name] of [
        [window, "requestAnimationFrame"],
        [CanvasRenderingContext2D.prototype, "putImageData"],
        [WebGL2RenderingContext.prototype, "drawArrays"],
      ]) {
        const original = owner[name];
        owner[name] = function (...parameters) {
          window.work++;
          return original.apply(this, parameters);
        };
      }
    });
    for (const renderer of ["cpu", "gpu"]) {
      await openFresh(`?renderer=${renderer}&edges=dead&speed=60&columns=8&rows=6`);
      await browser.run((game) => game.load("2o$2o!"));
      const state = async () => [await browser.run(() => window.work), await browser.text(".generation b")];
      await pass(15_000);
      const [work, count] = await state();
      await pass(700);
      const [laterWork, laterCount] = await state();
      assert.ok(
        work > 0 && laterWork === work && laterCount !== count,
        `${[renderer, work, laterWork, count, laterCount]}`,
      );
    }
  });
});
