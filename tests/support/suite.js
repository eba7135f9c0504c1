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
