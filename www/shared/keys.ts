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

/** The way that each arrow key points: to the right, and down. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The key as its layout names it. A letter of another script counts as the Latin one in its place. */
export function keyOf({ key = "", code }: KeyboardEvent): string {
  const isOtherScript = /^[\p{Letter}\p{Mark}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, "") : key).toLowerCase();
}
