// Keeps the settings' controls and the element in step.
import type { SettingName } from "#generated/settings";
import { find, findAll, setText } from "../common/dom.ts";
import { DEFAULTS, STORED } from "../common/page-settings.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import { toast } from "../common/toast.ts";
import type { Preview } from "./choices.ts";
import { goToSceneThat } from "./scenes.ts";

type Control = HTMLInputElement | HTMLSelectElement;

export function bindPanel(preview: Preview, form: HTMLFormElement): void {
  const { saver, settings, choices } = preview;
  const controls = findAll<Control>("[name]:not(#own-palette)", form);
  /** The field whose text is half typed, which must not be overwritten. */
  let unfinished: Control | undefined;
  const show = (): void => {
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
  bindWords(preview, find("#text", form));

  const notes = findAll("[data-note-for]", form);
  const showNotes = (): void => {
    for (const note of notes) setText(note, whyNoEffect(preview, `${note.dataset.noteFor}`) ?? "");
  };
  saver.onUpdate(({ isOnlyTime }) => isOnlyTime || showNotes());
  settings.watch(STORED, showNotes);
}

/** The board shows the words as they are typed, and the rest of the sheet makes way for it. */
function bindWords(preview: Preview, field: HTMLInputElement): void {
  const showWords = (): void => choose(preview, field.name, field.value);
  field.addEventListener("input", (event) => {
    field.classList.add("typing");
    if (!(event as InputEvent).isComposing) showWords();
  });
  field.addEventListener("compositionend", showWords);
  for (const type of ["change", "blur"]) field.addEventListener(type, () => field.classList.remove("typing"));
}

function whyNoEffect({ saver }: Preview, name: string): string | undefined {
  if (name === "keep-awake" && !navigator.wakeLock) return "This browser cannot do that here.";
  return saver.read((engine) => engine.whyNoEffect(name as SettingName));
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
  // Its slider is on the front, which has no room for a note.
  const reason = name === "density" && whyNoEffect(preview, name);
  if (reason) toast(`The density changes nothing now. ${reason}`);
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
