import { readFileSync } from "node:fs";

/** The text of a file that release 1 stored. */
export function fixture(name) {
  return readFileSync(new URL(`../fixtures/release-1/${name}`, import.meta.url), "utf8");
}
