import { after, before, describe } from "node:test";
import { Browser } from "./browser.js";
import { PROGRAMS } from "./drivers.js";
import { unlessMissing } from "./programs.js";
import { serve } from "./server.js";

/** Describes the same tests for each engine named in ENGINES, or else in `usual`. `define` gets what `useBrowser` gives. */
export function inEachBrowser(title, define, usual = "chromium") {
  for (const engine of (process.env.ENGINES ?? usual).split(",")) {
    // Only Chromium can be made to collect garbage, to touch, to force colours, or to pose as an 8K screen.
    const chromiumOnly = { skip: engine !== "chromium" && "needs Chromium's DevTools" };
    describe(`${title}, in ${engine}`, { skip: unlessMissing(PROGRAMS[engine]) }, () =>
      define({ ...useBrowser(engine), chromiumOnly }),
    );
  }
}

/**
 * A browser, the site, and a second origin for other people's pages, for the tests that follow.
 * The three are there by the time the first test runs.
 */
export function useBrowser(engine = "chromium", options = {}) {
  const [browser, site, elsewhere] = [new Browser(), {}, {}];
  before(async () => {
    await Promise.all([browser.start(engine, options), serve({}, site), serve({}, elsewhere)]);
    site.headers = { "access-control-allow-origin": "*" };
  });
  after(async () => {
    await browser.quit();
    site.close();
    elsewhere.close();
  });
  const script = () => `<script type="module" src="${site.url("immigration-game.js")}"></script>`;
  return {
    browser,
    site,
    elsewhere,
    script,
    /** Opens another origin's page that has the script and this markup. */
    embed: (markup, headers) => browser.open(elsewhere.page(script() + markup, headers)),
    /** Opens a page of the site as on a first visit. */
    async openFresh(file = "") {
      await browser.visit(site.page(""));
      await browser.run(async () => {
        localStorage.clear();
        sessionStorage.clear();
        localStorage.setItem("immigration-game.tour-offered", "yes");
        await new Promise((resolve) =>
          indexedDB.deleteDatabase("immigration-game").addEventListener("success", resolve),
        );
      });
      await browser.open(site.url(file));
    },
  };
}

/** Counts a page's frames, timers and pictures in `window.work`. Give it to `beforePages`. */
export function countWork() {
  window.work = 0;
  const spies = [
    [window, "requestAnimationFrame"],
    [window, "setTimeout"],
    [window, "setInterval"],
    [CanvasRenderingContext2D.prototype, "putImageData"],
  ];
  for (const [owner, name] of spies) {
    const original = owner[name];
    owner[name] = function (...parameters) {
      window.work++;
      return original.apply(this, parameters);
    };
  }
}

/** Keeps a weak hold on every wasm memory in `window.memories`. Give it to `beforePages`. */
export function watchMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.memories.push(
      new WeakRef(Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory)),
    );
    return instance;
  };
}

/** What a page holds after a collection. Chromium only. */
export async function footprint(browser) {
  await browser.devtools("Performance.enable");
  for (let round = 0; round < 3; round++) await browser.devtools("HeapProfiler.collectGarbage");
  const { metrics } = await browser.devtools("Performance.getMetrics");
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  const wasm = await browser.run(() => {
    window.memories = window.memories.filter((memory) => memory.deref());
    return window.memories.reduce((sum, memory) => sum + memory.deref().buffer.byteLength, 0);
  });
  return { wasm, heap: metric("JSHeapUsedSize"), nodes: metric("Nodes"), listeners: metric("JSEventListeners") };
}

/** Keeps in `window.traps` a function for each wasm instance that makes it trap. Give it to `beforePages`. */
export function makeTrappable() {
  const { instantiate } = WebAssembly;
  // A module whose one function is `unreachable`, which is what a panic compiles to.
  const bytes = "0061736d0100000001040160000003020100070501017400000a05010300000b"
    .match(/../g)
    .map((byte) => Number.parseInt(byte, 16));
  const trap = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports.t;
  window.traps = [];
  WebAssembly.instantiate = async (...parameters) => {
    const exports = { ...(await instantiate(...parameters)).exports };
    window.traps.push(() => {
      for (const name of Object.keys(exports)) exports[name] = trap;
    });
    return { exports };
  };
}
