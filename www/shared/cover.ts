/** Lays an element over the whole window, or puts it back. Styles hang on `data-covering`. */
export function cover(element: HTMLElement, purpose: "fullscreen" | "idle" | null): void {
  if (purpose) {
    element.dataset.covering = purpose;
    // The top layer escapes transformed ancestors and any z-index, and takes no focus.
    if (element.showPopover) {
      element.popover = "manual";
      element.showPopover();
    }
  } else {
    delete element.dataset.covering;
    element.removeAttribute("popover");
  }
}
