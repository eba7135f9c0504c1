const REST_AFTER_MS = 3000;

/** Hides the mouse pointer over an element whenever the mouse has rested for a time, until `signal` ends. */
export function hidePointerAtRest(element: Element, signal?: AbortSignal): void {
  // An animation leaves the element's attributes alone, and wins over a page's own styles.
  const hiding = element.animate({ cursor: ["none", "none"] }, { delay: REST_AFTER_MS, fill: "forwards" });
  const show = (): void => {
    hiding.currentTime = 0;
  };
  for (const type of ["pointermove", "pointerdown"]) element.addEventListener(type, show, { signal });
  signal?.addEventListener("abort", () => hiding.cancel());
}
