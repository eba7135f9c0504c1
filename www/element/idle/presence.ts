// Whether someone is at a page, as far as the page can tell.

/** A mouse at rest can tremble by this many pixels. */
const TREMOR_PIXELS = 5;
/** Dictation and on-screen keyboards give `input`, and may give no key. */
export const PRESENCE = ["pointermove", "pointerdown", "keydown", "wheel", "touchstart", "input"];

/** Tells a mouse that someone moves from one that trembles. */
export class TremorFilter {
  #rest?: [number, number];

  isTremor(event: Event): boolean {
    const { type, pointerType, screenX, screenY, movementX, movementY } = event as PointerEvent;
    if (type !== "pointermove" || pointerType === "touch") return false;
    if (movementX || movementY) this.#rest ??= [screenX - movementX, screenY - movementY];
    if (this.#rest && Math.hypot(screenX - this.#rest[0], screenY - this.#rest[1]) <= TREMOR_PIXELS) return true;
    this.#rest = [screenX, screenY];
    return false;
  }
}

/** A viewer of a video gives no input, and input to another site's iframe never reaches this page. */
export function someoneIsWatching(): boolean {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return (
    focused instanceof HTMLIFrameElement ||
    allElements(document).some((one) => isWatched(one) || isHoveredForeignFrame(one))
  );
}

/** The windows of the page's own iframes, whose input can be heard. */
export function ownFrames(): Window[] {
  const frames = allElements(document).filter((element) => element instanceof HTMLIFrameElement);
  return frames.flatMap((frame) => frame.contentDocument?.defaultView ?? []);
}

/** Those in open shadow roots too. */
export function allElements(root: ParentNode): Element[] {
  return [...root.querySelectorAll("*")].flatMap((one) =>
    one.shadowRoot ? [one, ...allElements(one.shadowRoot)] : one,
  );
}

/** A silent loop is decoration. */
function isWatched(video: Element): boolean {
  if (!(video instanceof HTMLVideoElement) || video.paused || video.ended || (video.muted && video.loop)) return false;
  return video.offsetWidth > 0 && video.offsetHeight > 0 && getComputedStyle(video).visibility === "visible";
}

function isHoveredForeignFrame(frame: Element): boolean {
  return frame instanceof HTMLIFrameElement && !frame.contentDocument && frame.matches(":hover");
}
