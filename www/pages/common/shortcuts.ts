// Each key presses a control, so that the two cannot come to differ.
import { keyOf, onKeyDown } from "../../shared/keys.ts";
import { isTyping } from "./dom.ts";

/** The selector of each key's control. */
export type Shortcuts = Record<string, string>;

export function action(name: string): string {
  return `[data-action="${name}"]`;
}

/** Has keys press controls within a part of the page, while that is shown. Undo and Redo have their usual keys. */
export function bindShortcuts(within: HTMLElement, shortcuts: Shortcuts, isBusy = (): boolean => false): void {
  onKeyDown(window, (event) => {
    const control = within.hidden || isTyping(event) ? undefined : controlFor(event, shortcuts);
    if (!control) return;
    event.preventDefault();
    if (!isBusy()) within.querySelector<HTMLElement>(control)?.click();
  });
}

function controlFor(event: KeyboardEvent, shortcuts: Shortcuts): string | undefined {
  const key = keyOf(event);
  if (event.altKey || (key === " " && (event.target as Element).closest?.("button, summary, [type=checkbox]")))
    return undefined;
  if (!event.ctrlKey && !event.metaKey) return shortcuts[key];
  if (key === "y" || (key === "z" && event.shiftKey)) return action("redo");
  return key === "z" ? action("undo") : undefined;
}
