// The files by which Lively and Wallpaper Engine know a folder as a wallpaper of their own.
import { capitalized } from "../../shared/names.ts";
import type { Field } from "./panel.ts";

const TITLE = "Immigration";
const DESCRIPTION = "Colours fight for ground, under the rules of Conway’s Life.";
export const PAGE = "index.html";
export const PREVIEW = "preview.jpg";
/** Lively's number for a wallpaper that is a web page. */
const WEB_PAGE = 1;

export function manifests(panel: Field[]): Record<string, object> {
  const byKey = (describe: (field: Field, order: number) => object): object =>
    Object.fromEntries(panel.map((field, order) => [field.key, { text: field.label, ...describe(field, order) }]));
  return {
    "LivelyInfo.json": {
      AppVersion: "2.0.0.0",
      Title: TITLE,
      Desc: DESCRIPTION,
      License: "MIT",
      Thumbnail: PREVIEW,
      Preview: PREVIEW,
      Type: WEB_PAGE,
      FileName: PAGE,
      // Without this, Lively does not say when it pauses.
      Arguments: "--pause-event true",
      IsAbsolutePath: false,
    },
    "LivelyProperties.json": byKey(forLively),
    "project.json": {
      title: TITLE,
      description: DESCRIPTION,
      type: "web",
      file: PAGE,
      preview: PREVIEW,
      general: { properties: byKey((field, order) => ({ order, ...forWallpaperEngine(field) })) },
    },
  };
}

function forLively(field: Field): object {
  switch (field.kind) {
    case "slider":
      return { type: "slider", value: field.value, min: field.min, max: field.max, step: 1 };
    case "switch":
      return { type: "checkbox", value: field.value };
    case "list":
      return { type: "dropdown", value: field.choices.indexOf(field.value), items: field.choices.map(labelOf) };
    case "text":
      return { type: "textbox", value: field.value };
  }
}

function forWallpaperEngine(field: Field): object {
  switch (field.kind) {
    case "slider":
      return { type: "slider", value: field.value, min: field.min, max: field.max };
    case "switch":
      return { type: "bool", value: field.value };
    case "list":
      return {
        type: "combo",
        value: field.value,
        options: field.choices.map((value) => ({ label: labelOf(value), value })),
      };
    case "text":
      return { type: "textinput", value: field.value };
  }
}

function labelOf(choice: string): string {
  if (!choice) return "The scene’s";
  return /^[a-z]+$/.test(choice) ? capitalized(choice) : "Your own";
}
