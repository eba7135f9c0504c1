// Finds the programs that tests drive.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");
/** Where the make targets keep what they download or build once. */
export const TOOLS = process.env.TOOLS ?? join(homedir(), ".cache/immigration");

/** The first of these names on the PATH, or absolute paths, that exists. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), join(TOOLS, "bin")];
  const candidates = names.flatMap((name) => {
    if (!name) return [];
    return name.startsWith("/") ? [name] : folders.map((folder) => join(folder, name));
  });
  return candidates.find(existsSync);
}

/** A `skip` option for tests that need these programs. In CI a missing one is an error. */
export function unlessMissing(programs) {
  const missing = Object.keys(programs).filter((name) => !programs[name]);
  if (!missing.length) return false;
  if (process.env.CI) throw new Error(`CI must install ${missing.join(" and ")}`);
  return `${missing.join(" and ")} not installed`;
}
