// What Rust declares, as modules for the pages and as data for the rest of the build.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { propertyName } from "../shared/names.ts";
import { runHelper } from "./helper.ts";
import { GENERATED } from "./paths.ts";

export interface SettingSpec {
  name: string;
  label: string;
  help: string;
  kind: "number" | "choice" | "palette" | "color" | "rule" | "scenes" | "words";
  /** Empty if there is none. */
  default: string;
  stored: boolean;
  /** Whether a link, a snippet or a download passes it on. */
  shared: boolean;
  /** Whether picking a scene takes it back from the viewer. */
  decidedByScenes: boolean;
  min?: number;
  max?: number;
  choices?: string[];
}

export interface SceneSpec {
  name: string;
  about: string;
  /** Whether `shuffle` plays it. */
  isUsual: boolean;
  /** The generation at which it ends, at the latest. */
  limit: number;
  hasDensity: boolean;
  takesWords: boolean;
}

export interface Description {
  settings: SettingSpec[];
  palettes: { name: string; background: string; colors: string[] }[];
  scenes: SceneSpec[];
  rules: { name: string; rule: string }[];
  library: { name: string; entries: Record<"name" | "credit" | "about" | "claim" | "file", string>[] }[];
  arena: Record<"side" | "mostCells" | "mostEntries" | "columns" | "rows" | "generations" | "bouts", number> &
    Record<"rivals" | "starters", { name: string; colony: string }[]>;
  shaders: { vertex: string; fragment: string };
  launchWaitMs: number;
  maxBytes: number;
  longestSide: number;
}

export function generateDescription(): Description {
  const description: Description = JSON.parse(runHelper(["describe"]));
  const constants = Object.entries(description).map(
    ([name, value]) => `export const ${name}: Description["${name}"] = ${JSON.stringify(value)};`,
  );
  const modules = {
    "description.json": JSON.stringify(description),
    "description.ts": ['import type { Description } from "../build/description.ts";', ...constants].join("\n"),
    "settings.ts": settingsModule(description.settings),
  };
  mkdirSync(GENERATED, { recursive: true });
  for (const [name, content] of Object.entries(modules)) writeFileSync(join(GENERATED, name), content);
  return description;
}

/** The TypeScript type of a setting's property. */
export function propertyType(spec: SettingSpec): string {
  if (spec.name === "team") return "number | null";
  return spec.choices?.map((choice) => `"${choice}"`).join(" | ") ?? (spec.kind === "number" ? "number" : "string");
}

/** Each setting as a member of a class or an interface. */
export function propertyDeclarations(settings: SettingSpec[]): string {
  return settings
    .map((spec) => `  /** ${spec.help} */\n  ${propertyName(spec.name)}: ${propertyType(spec)};\n`)
    .join("");
}

/** What the element needs of the settings: their names, defaults, ranges and types. */
function settingsModule(settings: SettingSpec[]): string {
  const defaults = settings.map((spec) => [spec.name, spec.kind === "number" ? Number(spec.default) : spec.default]);
  const allowed = settings.map(({ name, min, max, choices }) => [name, { min, max, choices }]);
  return `export const DEFAULTS = ${JSON.stringify(Object.fromEntries(defaults))};
export const ALLOWED: Record<SettingName, { min?: number; max?: number; choices?: string[] }> = ${JSON.stringify(Object.fromEntries(allowed))};
export type SettingName = keyof typeof DEFAULTS;
export interface SettingProperties {
${propertyDeclarations(settings)}}
`;
}
