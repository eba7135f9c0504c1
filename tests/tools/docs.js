// `make docs`: rewrites the table of settings from their declaration.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import description from "../../www/generated/description.json" with { type: "json" };

export const PAGE = new URL("../../docs/element.md", import.meta.url);

const code = (words) => words.map((word) => `\`${word}\``).join(", ");
const VALUES = {
  number: ({ min, max }) => `${min} to ${max}`,
  choice: ({ choices }) => code(choices),
  palette: () =>
    `${code(description.palettes.map(({ name }) => name))}, \`shuffle\` (another of the first six each round), or CSS colours separated by commas, perhaps followed by \`on\` and a palette's name; or \`shades of\` one`,
  scenes: () => "[a scene's name](watching.md#scenes), several separated by commas, or `shuffle` for the usual list",
  color: () => "a CSS colour, or `transparent`",
  words: () => "up to 200 characters",
  rule: () => "[notation or a name](rules.md#other-rules)",
};

export function withSettingsTable(page) {
  const rows = description.settings.map(
    (spec) =>
      `| \`${spec.name}\` | ${VALUES[spec.kind](spec)} | ${spec.default && code([spec.default])} | ${spec.help} |\n`,
  );
  return page.replace(/(\| Setting \|.*\n.*\n)(\|.*\n)*/, (_, heading) => heading + rows.join(""));
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(PAGE, withSettingsTable(readFileSync(PAGE, "utf8")));
