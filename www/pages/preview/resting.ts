const REST_AFTER_MS = 3000;
/** Someone may be reading the open sheet. One that was forgotten must still not burn in. */
const REST_WITH_SHEET_MS = 60_000;

/**
 * Gives the preview the class `resting`, which fades its overlays and cursor, after a time without
 * input while `mayRest`. Gives a function that wakes it.
 */
export function restWhenIdle(container: HTMLElement, mayRest: () => boolean): () => void {
  let timer = 0;
  let wokenByThisPress = false;
  const wake = (): void => {
    container.classList.remove("resting");
    clearTimeout(timer);
    const delay = container.querySelector(".more[open]") ? REST_WITH_SHEET_MS : REST_AFTER_MS;
    if (mayRest()) timer = window.setTimeout(() => container.classList.add("resting"), delay);
  };
  container.addEventListener("pointerdown", () => {
    wokenByThisPress = container.matches(".resting");
  });
  // The tap that brings the controls back must not also press the one that appears under it.
  const swallow = (event: MouseEvent): void => {
    if (!wokenByThisPress || !event.detail || !(event.target as Element).closest(".overlay")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  container.addEventListener("click", swallow, { capture: true });
  for (const type of ["pointermove", "pointerdown", "keydown", "focusin", "input"]) addEventListener(type, wake);
  container.addEventListener("toggle", wake, { capture: true });
  return wake;
}
