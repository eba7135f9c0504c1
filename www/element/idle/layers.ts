// What a page has opened over the rest of itself.
import { allElements } from "./presence.ts";

/**
 * The open dialogs and popovers, and anything in fullscreen, from the outermost to the innermost.
 * Each may make the rest of the page inert, or close at a press outside it.
 */
export function openLayers(): Element[] {
  const elements = allElements(document);
  const popovers = elements.filter((one) => (one as HTMLElement).popover === "auto" && one.matches(":popover-open"));
  const hasSubmenu = (menu: Element): boolean =>
    allElements(menu).some((button) => popovers.some((other) => other !== menu && opens(button, other)));
  return [
    ...elements.filter((one) => one.matches("dialog[open], :fullscreen")),
    ...popovers.sort((one, other) => Number(hasSubmenu(other)) - Number(hasSubmenu(one))),
  ];
}

function opens(button: Element, popover: Element): boolean {
  const { popoverTargetElement, commandForElement } = button as HTMLButtonElement;
  return popover === (popoverTargetElement ?? commandForElement);
}
