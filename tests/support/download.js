import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./programs.js";

/** A guard against accidents. `docs/performance.md` says what the bytes are. */
export const BUDGET = 134 * 1024;

/** All that a tag fetches before it needs one of its parts. A browser test holds this list to what it sees fetched. */
export function filesOfOneTag() {
  return readdirSync(DIST).filter((file) => /^immigration-game(\.js|-saver-\w+\.wasm)$/.test(file));
}

/** Their gzipped bytes. */
export function downloadSize() {
  const gzipped = (file) => gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length;
  return filesOfOneTag().reduce((sum, file) => sum + gzipped(file), 0);
}
