import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./programs.js";

export const BUDGET = 20 * 1024;

/** Gzipped bytes of the files whose names match: by default, all that a plain element fetches. */
export function downloadSize(names = /^immigration-game(\.js|-engine-\w+\.wasm)$/) {
  const files = readdirSync(DIST).filter((file) => names.test(file));
  if (!files.length) throw new Error(`Nothing in dist/ matches ${names}`);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
}
