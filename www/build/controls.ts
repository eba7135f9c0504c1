// The markup of the settings' controls, from their declaration.

import { escapeHtml } from "../pages/common/escape.ts";
import { capitalized } from "../shared/names.ts";
import { isSwitch } from "../shared/switch.ts";
import type { Description, SceneSpec, SettingSpec } from "./description.ts";

const FIRST = ["density", "speed"];
const SECOND = ["colors", "cell-size"];
const MORE = ["look", "camera", "hours", "scoreboard"];
/** These have a place of their own, or no control. All the rest are under Advanced. */
const ELSEWHERE = [
  ...FIRST,
  ...SECOND,
  ...MORE,
  "text",
  "scene",
  "palette",
  "team",
  "columns",
  "rows",
  "on-resize",
  "renderer",
];
/** A wider range than this is typed, not dragged. */
const WIDEST_SLIDER = 1000;
const UNITS: Record<string, string> = { density: "%", dominance: "%", ground: "%", "cell-size": " px" };
const PLACEHOLDERS: Record<string, string> = {
  seed: "random",
  background: "the palette’s",
  text: "Type, and rounds open with them",
  teams: "Reds, Blues, …",
};

export function controlsMarkup({
  settings,
  palettes,
  scenes,
  rules,
  longestSide,
}: Description): Record<string, string> {
  const named = (name: string): SettingSpec => settings.find((spec) => spec.name === name) as SettingSpec;
  const [more, advanced] = [MORE.map(named), settings.filter(({ name }) => !ELSEWHERE.includes(name))];
  const isField = (spec: SettingSpec): boolean => !isSwitch(spec);
  const all = <Item>(items: Item[], render: (item: Item) => string): string =>
    items.map((item) => render(item)).join("\n");
  return {
    firstSliders: all(FIRST.map(named), control),
    secondSliders: all(SECOND.map(named), control),
    speedSlider: control(named("speed")),
    densitySlider: control(named("density")),
    colorsSlider: control(named("colors")),
    flashingField: control(named("flashing")),
    wordsField: controlWithNote({ ...named("text"), label: "Words" }),
    moreFields: all(more.filter(isField), controlWithNote),
    moreSwitches: all(more.filter(isSwitch), controlWithNote),
    advancedFields: all(advanced.filter(isField), controlWithNote),
    advancedSwitches: all(advanced.filter(isSwitch), controlWithNote),
    palettes: all(palettes, swatch),
    scenes: all(scenes, scene),
    ruleOptions: all(rules, ({ name, rule }) => `<option value="${rule}">${escapeHtml(name)}</option>`),
    longestSide: `${longestSide}`,
  };
}

/** The note says why the setting has no effect, when it has none. */
function controlWithNote(spec: SettingSpec): string {
  const id = `${spec.name}-note`;
  const note = `<small id="${id}" data-note-for="${spec.name}"></small>`;
  return `<div class="with-note">${control(spec, ` aria-describedby="${id}"`)}${note}</div>`;
}

function control(spec: SettingSpec, attributes = ""): string {
  const { name, label, min, max = 0 } = spec;
  const common = `id="${name}" name="${name}" title="${escapeHtml(spec.help)}"${attributes}`;
  const field = (kind: string, input: string): string =>
    `<div class="${kind}"><label for="${name}">${label}</label>${input}</div>`;
  if (isSwitch(spec))
    return field("switch", `<input ${common} type="checkbox" role="switch"${spec.default === "on" ? " checked" : ""}>`);
  if (spec.choices) {
    return field(
      "field",
      `<select ${common}>${spec.choices.map((choice) => `<option>${choice}</option>`).join("")}</select>`,
    );
  }
  const value = `value="${spec.default}"`;
  if (spec.kind === "number" && max <= WIDEST_SLIDER) {
    const shown = `<span class="value" data-unit="${UNITS[name] ?? ""}" aria-hidden="true">${spec.default}${UNITS[name] ?? ""}</span>`;
    return field("slider", `${shown}<input ${common} type="range" min="${min}" max="${max}" ${value}>`);
  }
  const kind =
    spec.kind === "number"
      ? `type="number" min="${min}" max="${max}"`
      : 'type="text" spellcheck="false" autocapitalize="off"';
  const list = spec.kind === "rule" ? ' list="rule-names"' : "";
  return field("field", `<input ${common} ${kind} ${value} placeholder="${PLACEHOLDERS[name] ?? ""}"${list}>`);
}

function scene({ name, about }: SceneSpec): string {
  const label = capitalized(name);
  const tick = `<input type="checkbox" value="${name}" aria-label="Play ${label} in turn" title="Play it in turn">`;
  return `<div class="scene"><button type="button" data-scene="${name}" aria-describedby="about-${name}"><canvas width="360" height="202"></canvas>${label}</button>${tick}<p id="about-${name}">${escapeHtml(about)}.</p></div>`;
}

/** Four cells on the palette's background: its first three colours, and a dead one. */
function swatch({ name, background, colors }: Description["palettes"][number]): string {
  const label = capitalized(name);
  const cells = [
    [5, 5],
    [13, 13],
    [5, 13],
  ].map(([x, y], index) => `<rect x="${x}" y="${y}" width="7" height="7" rx="1.6" fill="${colors[index]}"/>`);
  return `<label class="swatch" title="${label}"><input type="radio" name="palette" value="${name}" aria-label="${label}"><svg viewBox="0 0 25 25" aria-hidden="true"><rect width="25" height="25" fill="${background}"/>${cells.join("")}</svg></label>`;
}
