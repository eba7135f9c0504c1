import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const WWW = join(ROOT, "www");
export const GENERATED = join(WWW, "generated");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** Where the desktop's files wait for the site. */
export const DOWNLOADS = join(TARGET, "download");
/** A flag for `rustc`, whose messages of a panic name their source files. */
export const WITHOUT_MACHINE_PATHS = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;

/** The finished site: each file's name and content. */
export type Files = Map<string, string | Uint8Array>;

export function readSource(path: string): string {
  return readFileSync(join(WWW, path), "utf8");
}

/** Runs a program in the project's root, and gives what it prints. */
export function run(program: string, parameters: string[]): string {
  return execFileSync(program, parameters, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 26,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** A short name for some content, which changes when it does. */
export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}
