// What Rust declares, as modules for the pages and as data for the rest of the build.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED } from "./paths.ts";
import { runHelper } from "./wasm.ts";

export interface SettingSpec {
  name: string;
  label: string;
  help: string;
  kind: "number" | "choice" | "palette" | "color" | "rule";
  /** Empty if there is none. */
  default: string;
  stored: boolean;
  min?: number;
  max?: number;
  choices?: string[];
}

export interface Description {
  settings: SettingSpec[];
  palettes: { name: string; background: string; colors: string[] }[];
  presets: { name: string; values: Record<string, string> }[];
  rules: { name: string; rule: string }[];
  library: { name: string; entries: Record<"name" | "credit" | "about" | "claim" | "file", string>[] }[];
  flashing: Record<"safeSpeed" | "lifeSpeed" | "lifeCellSize", number>;
  maxBytes: number;
  longestSide: number;
}

export function generateDescription(): Description {
  const description: Description = JSON.parse(runHelper(["describe"]));
  const exports = Object.entries(description).map(
    ([name, value]) => `export const ${name}: Description["${name}"] = ${JSON.stringify(value)};`,
  );
  const defaults = description.settings.map((spec) => [
    spec.name,
    spec.kind === "number" ? Number(spec.default) : spec.default,
  ]);
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(join(GENERATED, "description.json"), JSON.stringify(description));
  writeFileSync(
    join(GENERATED, "description.ts"),
    ['import type { Description } from "../build/description.ts";', ...exports].join("\n"),
  );
  // The element takes the names and defaults alone.
  writeFileSync(
    join(GENERATED, "attributes.ts"),
    `export const SETTINGS: Record<string, number | string> = ${JSON.stringify(Object.fromEntries(defaults))};`,
  );
  return description;
}
