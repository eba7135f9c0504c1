// Keeps the settings' controls and the element in step.

import { palettes, presets, settings } from "#generated/description";
import { type Game, inksOf } from "../../element/for-pages.ts";
import { propertyName } from "../../shared/names.ts";
import { create, find, findAll } from "../common/dom.ts";
import { type Values, watchAttributes } from "../common/game.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import { offerRoundLengths } from "./round-length.ts";

type Control = HTMLInputElement | HTMLSelectElement;

const PALETTE_CHOICES = [...palettes.map(({ name }) => name), "shuffle"];

/** A setting as the element has understood it. */
export function valueInForce(game: Game, name: string): string {
  return `${Reflect.get(game, propertyName(name))}`;
}

export function bindPanel(game: Game, form: HTMLFormElement, change: (values: Values) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  const controls = findAll<Control>("[name]", form);
  for (const control of controls) {
    const report = (): void => change({ [control.name]: readControl(control) });
    if (control.type === "range") bindSlider(control as HTMLInputElement, report);
    else control.addEventListener("change", report);
  }
  for (const { name, values } of presets) {
    // A background left over from before would hide the preset's own.
    const whole = "palette" in values ? { background: "", ...values } : values;
    find(`[data-preset="${name}"]`, form).addEventListener("click", () => change(whole));
  }
  const showOwnColors = bindOwnColors(game, form, change);
  const show = (): void => {
    offerRoundLengths(find("#round-length", form), game);
    for (const control of controls) showControl(control, game);
    showOwnColors();
  };
  watchAttributes(
    game,
    show,
    settings.map(({ name }) => name),
  );
  // A value that changes nothing, such as a second unreadable one, must not stay on show either.
  form.addEventListener("change", show);
}

function readControl(control: Control): string {
  if (control.type !== "checkbox") return control.value;
  return (control as HTMLInputElement).checked ? "on" : "off";
}

function showControl(control: Control, game: Game): void {
  const value = control.name === "seed" && !game.hasAttribute("seed") ? "" : valueInForce(game, control.name);
  if (!(control instanceof HTMLInputElement)) control.value = value;
  else if (control.type === "range") showSlider(control, Number(value));
  else if (control.type === "checkbox") control.checked = value === "on";
  else if (control.id === "own-palette") control.checked = !PALETTE_CHOICES.includes(value);
  else if (control.type === "radio") control.checked = control.value === value;
  else control.value = value;
}

/** One picker a colour, which start from the palette on show. Gives a function that updates them. */
function bindOwnColors(game: Game, form: HTMLFormElement, change: (values: Values) => void): () => void {
  const choice = find<HTMLInputElement>("#own-palette", form);
  const pickers = palettes[0].colors.map((_, index) => {
    const picker = create("input", { type: "color" });
    picker.setAttribute("aria-label", `Colour ${index + 1}`);
    picker.addEventListener("input", () => change({ palette: picked() }));
    return picker;
  });
  const picked = (): string => pickers.map(({ value }) => value).join(",");
  find(".own-colors", form).append(...pickers);
  choice.addEventListener("change", () => {
    find<HTMLDetailsElement>(".more", form).open = true;
  });
  return () => {
    const { colors } = inksOf(game);
    pickers.forEach((picker, index) => {
      picker.hidden = index >= game.colors;
      picker.value = colors[index].slice(0, "#rrggbb".length);
    });
    choice.value = picked();
  };
}
