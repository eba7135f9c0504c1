import { create, setText } from "../../shared/dom.ts";

export { count, create, setText } from "../../shared/dom.ts";

/** The first match, which the page's own markup guarantees. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function findInput(id: string): HTMLInputElement {
  return find(`#${id}`);
}

export function findAction(name: string, within: ParentNode = document): HTMLButtonElement {
  return find(`[data-action="${name}"]`, within);
}

/** Runs each action when a button with its `data-action` is pressed. */
export function bindActions(actions: Record<string, () => unknown>, within: ParentNode = document): void {
  for (const [name, action] of Object.entries(actions)) {
    for (const button of findAll(`[data-action="${name}"]`, within)) button.addEventListener("click", () => action());
  }
}

/** Whether a key press is meant for a field or a dialog, and so is no shortcut. */
export function isTyping(event: Event): boolean {
  const fields = "dialog[open], textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  create("a", { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/** A name for a download, from the letters and digits of a title. */
export function fileName(title: string, extension: string): string {
  const words = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${words.slice(0, 60) || "board"}.${extension}`;
}

/** Copies a field, and has its button say so. Where the clipboard is closed, the text is left selected. */
export async function copyField(field: HTMLInputElement, button: HTMLElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    setText(button, "Copied");
  } catch {
    setText(button, "Selected");
  }
}
