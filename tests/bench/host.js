import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.js";
import { serve } from "../support/server.js";

/** Serves the benchmark's modules, with the headers that make the clock precise. */
export async function serveBench() {
  const host = await serve({
    headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
  });
  const files = [
    "www/generated/bench.js",
    "www/generated/bench.wasm",
    "tests/support/life.js",
    "tests/bench/measure.js",
    "tests/bench/step-page.js",
    "tests/bench/frame-page.js",
  ];
  for (const file of files) host.add(file.split("/").at(-1), readFileSync(join(ROOT, file)));
  return host;
}
