// An element's settings: each is an attribute, which the engine reads, and a property.

import { ALLOWED, DEFAULTS, type SettingName } from "#generated/settings";
import { propertyName } from "../shared/names.ts";
import { isSwitch } from "../shared/switch.ts";
import type { RunnerHandle, ScriptedEngine } from "./engine.ts";
import { isOn } from "./flags.ts";
import type { Theme } from "./theme.ts";

export const SETTING_NAMES = Object.keys(DEFAULTS) as SettingName[];

export function isSetting(name: string): name is SettingName {
  return name in DEFAULTS;
}

/** Passes an attribute on to the engine. A text that is not new has been warned of already. */
export function applySetting(
  host: HTMLElement,
  engine: ScriptedEngine,
  name: SettingName,
  theme: Theme,
  isNew = true,
): void {
  const text = attributeText(host, name);
  const fault = engine.set(name, text, theme.resolverFor(name));
  if (fault && isNew) console.warn(`immigration-game: ${name}="${text}" ${fault}; using the default.`);
}

export function defineSettingProperties(prototype: HTMLElement): void {
  for (const name of SETTING_NAMES) {
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      get(this: HTMLElement & { runner: RunnerHandle<ScriptedEngine> }): number | string | null {
        const { runner } = this;
        const value = runner.hasStarted
          ? runner.read((engine) => engine.setting(name))
          : settingBeforeReady(this, name);
        return name === "team" ? value || null : value;
      },
      set(this: HTMLElement, value: unknown): void {
        if (value == null) this.removeAttribute(name);
        else this.setAttribute(name, `${value}`);
      },
    });
  }
}

/** With no engine to read the attribute, a number or a word is checked, and anything else is taken as written. */
function settingBeforeReady(host: HTMLElement, name: SettingName): number | string {
  const text = attributeText(host, name);
  const usual = DEFAULTS[name];
  const { min = 0, max, choices } = ALLOWED[name];
  if (!text) return usual;
  if (max) return Number.isNaN(Number(text)) ? usual : Math.min(Math.max(Number(text), min), max);
  if (isSwitch(ALLOWED[name]) && /^(true|false)$/i.test(text)) return isOn(text) ? "on" : "off";
  if (choices) return choices.includes(text.toLowerCase()) ? text.toLowerCase() : usual;
  return /^(palette|background)$/.test(name) && !text.includes("--") ? text.toLowerCase() : text;
}

/** A switch that is there with no value is on, as in `<immigration-game scoreboard>`. */
function attributeText(host: HTMLElement, name: SettingName): string {
  const text = host.getAttribute(name)?.trim();
  return text === "" && isSwitch(ALLOWED[name]) ? "on" : (text ?? "");
}
