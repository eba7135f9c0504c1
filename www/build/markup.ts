// Fills the HTML templates.
import { createHash } from "node:crypto";
import { ICONS } from "../pages/common/icons.ts";
import { readSource } from "./paths.ts";

/** Replaces `{{name}}` with a value, `{{icon:name}}` with an icon and `{{include:path}}` with a file. */
export function fill(path: string, values: Record<string, string>): string {
  return readSource(path).replace(
    /\{\{(?:(icon|include):)?([\w./-]+)\}\}/g,
    (_, kind: string | undefined, name: string) => {
      if (kind === "include") return fill(name, values);
      const value = kind === "icon" ? icon(name) : values[name];
      if (value === undefined) throw new Error(`${path}: nothing to put in {{${name}}}`);
      return value;
    },
  );
}

function icon(name: string): string | undefined {
  const outline = ICONS[name as keyof typeof ICONS];
  return (
    outline && `<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${outline}"/></svg>`
  );
}

/** The policy of a page that loads its parts from its own origin. */
export const HOSTED_POLICY = policy([
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
]);

/** The policy of a page that carries one script and one style sheet, and allows only those. */
export function inlinePolicy(script: string, style: string): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return policy([
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "img-src data:",
    "connect-src 'self'",
  ]);
}

function policy(directives: string[]): string {
  return ["default-src 'none'", ...directives, "base-uri 'none'", "form-action 'none'"].join("; ");
}
