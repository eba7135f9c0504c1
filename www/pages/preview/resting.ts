const REST_AFTER_MS = 3000;

/**
 * Gives the stage the class `resting`, which fades its overlays and cursor, after a time without
 * input while `mayRest`. Gives a function that wakes it.
 */
export function restWhenIdle(stage: HTMLElement, mayRest: () => boolean): () => void {
  let timer = 0;
  let wokenByThisPress = false;
  const wake = (): void => {
    stage.classList.remove("resting");
    clearTimeout(timer);
    if (mayRest()) timer = window.setTimeout(() => stage.classList.add("resting"), REST_AFTER_MS);
  };
  stage.addEventListener("pointerdown", () => {
    wokenByThisPress = stage.matches(".resting");
  });
  // The tap that brings the controls back must not also press the one that appears under it.
  const swallow = (event: MouseEvent): void => {
    if (!wokenByThisPress || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.addEventListener("click", swallow, { capture: true });
  for (const type of ["pointermove", "pointerdown", "keydown", "focusin", "input"]) addEventListener(type, wake);
  return wake;
}
