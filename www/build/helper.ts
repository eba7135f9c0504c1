import { join } from "node:path";
import { run, TARGET } from "./paths.ts";

const HELPER = join(TARGET, "tool", "immigration-build");

/** Compiles `crates/immigration-build`, which `runHelper` needs. */
export function buildHelper(): void {
  console.error("Building the generator of bindings, which takes a minute the first time");
  run("cargo", ["build", "--locked", "--package=immigration-build", "--profile=tool"]);
}

/** Runs `crates/immigration-build`, and gives what it prints. */
export function runHelper(parameters: string[]): string {
  return run(HELPER, parameters);
}
