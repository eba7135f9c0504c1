// Shortcuts, and arrow keys that walk the controls as a remote's must.
import { ARROWS, keyOf, onKeyDown } from "../../shared/keys.ts";
import { find, findAll, isTyping } from "../common/dom.ts";
import type { PageRunner } from "../common/saver.ts";

const CONTROLS = "a, button, summary, select:enabled, input:not([type=radio]), input:checked";
const USE_LEFT_AND_RIGHT = "[type=range], [type=radio], [type=text], [type=number]";
const USE_UP_AND_DOWN = "select";

/** The control that has the focus, inside the element too. */
function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

export function bindKeys(container: HTMLElement, saver: PageRunner, shortcuts: Record<string, () => unknown>): void {
  onKeyDown(window, (event) => {
    // Some layouts need AltGr for a sign, which Windows reports as Ctrl and Alt.
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState?.("AltGraph");
    const isReading = container.getBoundingClientRect().bottom < innerHeight / 2;
    if (isChord || isReading || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (ARROWS[event.key]) return walk(container, saver, event);
    const shortcut = shortcuts[keyOf(event)];
    const isForControl = event.key === " " && targetOf(event).closest?.("button, summary, [type=checkbox]");
    if (!shortcut || isForControl || isTyping(event)) return;
    event.preventDefault();
    if (!event.repeat) shortcut();
  });
  // After a click, Space must pause, and not press that button again.
  container.addEventListener("click", (event) => {
    const button = event
      .composedPath()
      .find((node) => node instanceof Element && node.matches("button:focus, summary:focus"));
    if (button && event.detail && !document.querySelector("dialog[open]")) focusBoard(container, saver);
  });
}

/** Takes the focus off the controls. A player's keys then aim. */
export function focusBoard(container: HTMLElement, saver: PageRunner): void {
  (saver.scoreboard?.aim ?? container).focus({ preventScroll: true });
}

/** Moves the focus to the next control or the previous one, unless the one that has it uses that arrow itself. */
function walk(container: HTMLElement, saver: PageRunner, event: KeyboardEvent): void {
  const [[right, down], target] = [ARROWS[event.key] as number[], targetOf(event)];
  if (target.matches?.(right ? USE_LEFT_AND_RIGHT : USE_UP_AND_DOWN)) return;
  const controls = visibleControls(container, saver);
  let next: HTMLElement | undefined;
  if (controls.includes(target)) next = controls[controls.indexOf(target) + right + down];
  // With no control in focus, up and down are for scrolling, where the page can be scrolled.
  else if (target.contains(container) && (right || !canScroll(container)))
    next = saver.scoreboard?.aim ?? find(".play", container);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function visibleControls(container: HTMLElement, saver: PageRunner): HTMLElement[] {
  const all = [...(saver.scoreboard?.controls ?? []), ...findAll(CONTROLS, container)];
  // One that is only for screen readers has next to no size.
  return all.filter((control) => control.offsetWidth > 1);
}

function canScroll(container: HTMLElement): boolean {
  return !container.matches(".immersed") && document.body.scrollHeight > innerHeight;
}
