/** The code of a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/** Listens for key presses, except those that compose text in an input method. Every key handler goes through this. */
export function onKeyDown(
  target: EventTarget,
  listener: (event: KeyboardEvent) => void,
  options?: AddEventListenerOptions,
): void {
  const unlessComposing = (event: KeyboardEvent): void => {
    // Safari ends a composition before it reports the key that ended it, so there only the code tells.
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) listener(event);
  };
  target.addEventListener("keydown", unlessComposing as EventListener, options);
}
