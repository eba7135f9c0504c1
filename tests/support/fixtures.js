import { readFileSync } from "node:fs";

/** The text of a file that a release stored. */
export function fixture(name, release = 1) {
  return readFileSync(new URL(`../fixtures/release-${release}/${name}`, import.meta.url), "utf8");
}
