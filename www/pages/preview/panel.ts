// Keeps the settings' controls and the element in step.
import { find, findAll } from "../common/dom.ts";
import { DEFAULTS, STORED } from "../common/page-settings.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import { toast } from "../common/toast.ts";
import type { Preview } from "./choices.ts";
import { offerRoundLengths } from "./round-length.ts";
import { goToSceneThat } from "./scenes.ts";

type Control = HTMLInputElement | HTMLSelectElement;

export function bindPanel(preview: Preview, form: HTMLFormElement): void {
  const { game, settings, choices } = preview;
  const controls = findAll<Control>("[name]:not(#own-palette)", form);
  /** The field whose text is half typed, which must not be overwritten. */
  let unfinished: Control | undefined;
  const show = (): void => {
    offerRoundLengths(find("#round-length", form), game);
    for (const control of controls) if (control !== unfinished) showControl(control, settings.inForce(control.name));
  };
  const report = (control: Control): void => {
    unfinished = undefined;
    if (control.validity.badInput) choices.refuse(control.name, "that is not a number");
    else choose(preview, control.name, readControl(control));
    // A value that was refused, or that changes nothing, must not stay on show.
    show();
  };
  for (const control of controls) {
    if (control.type === "range") bindSlider(control as HTMLInputElement, () => report(control));
    else control.addEventListener("change", () => report(control));
    if (control.type !== "text" && control.type !== "number") continue;
    control.addEventListener("input", () => {
      unfinished = control;
    });
    // A number field that was empty reports no change for text that it cannot read.
    control.addEventListener("blur", () => unfinished === control && report(control));
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  settings.watch([...STORED, "seed"], show);
}

/** Changes a setting, and with it any other that would overrule it. */
function choose(preview: Preview, name: string, value: string): void {
  const { game, choices } = preview;
  if (name === "density") goToSceneThat(preview, "hasDensity");
  if (name === "text" && value.trim()) goToSceneThat(preview, "takesWords");
  const { text, rule, colors } = game;
  if (name === "opening" && text) {
    choices.replace({ text: "", opening: value }, "This opening takes the place of your words.");
  } else if (name === "colors" && fixesColors(rule) && value !== `${colors}`) {
    choices.change({ colors: value, rule: DEFAULTS.rule });
    toast(`${rule} has ${colors} colours, so the rule is now ${game.rule}.`);
  } else {
    choices.change({ [name]: value });
  }
}

/** Only the rules that do so have a name as their spelling. They are Life in all else. */
function fixesColors(rule: string): boolean {
  return !rule.includes("/");
}

function readControl(control: Control): string {
  if (control.type !== "checkbox") return control.value;
  return (control as HTMLInputElement).checked ? "on" : "off";
}

function showControl(control: Control, value: string): void {
  if (!(control instanceof HTMLInputElement)) control.value = value;
  else if (control.type === "range") showSlider(control, Number(value));
  else if (control.type === "checkbox") control.checked = value === "on";
  else if (control.type === "radio") control.checked = control.value === value;
  else control.value = value;
}
