import { launchWaitMs } from "#generated/description";
import type { Team } from "#wasm/saver";
import { part, restartAnimations, setText } from "../../shared/dom.ts";
import { ARROWS, onKeyDown } from "../../shared/keys.ts";

/** An arrow key moves the sight by this share of the board's shorter side. */
const KEY_STEP = 0.04;
/** The sight shows the wait in steps of this long. */
const WAIT_STEP_MS = 250;
const NOTICE_MS = 1200;

export type Place = Pick<MouseEvent, "offsetX" | "offsetY">;

export interface AimActions {
  /** At a device pixel of the element. It says whether there was room. */
  launch(left: number, top: number): boolean;
  say(words: string): void;
}

/** Lies over the board of a player who has joined, and takes the presses and keys that land settlers. */
export class Aim {
  readonly #actions: AimActions;
  readonly #sight = part("sight");
  readonly element = part("aim", this.#sight);
  /** As shares of the board's width and height. */
  #place = [0.5, 0.5];
  #readyTime = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(actions: AimActions) {
    this.#actions = actions;
    const { element } = this;
    element.tabIndex = 0;
    element.setAttribute("role", "application");
    this.#sight.setAttribute("aria-hidden", "true");
    element.onpointermove = (event) => this.#follow(event);
    element.onclick = (event) => {
      // A screen reader's click has no place of its own.
      if (event.detail) this.#follow(event);
      this.#launchAndSay();
    };
    onKeyDown(element, (event) => this.#onKey(event));
  }

  /** During a finale it keeps the focus, but does nothing. */
  show({ name, ink }: Team, isInPlay: boolean): void {
    this.#sight.hidden = !isInPlay;
    this.element.style.setProperty("--ink", ink);
    this.element.setAttribute("aria-label", `The board. Arrow keys aim, and Enter lands settlers for ${name}.`);
  }

  /** Lands settlers at a place in CSS pixels, as a press there would. Gives a sentence on what came of it. */
  press(place: Place): string {
    this.#follow(place);
    return this.#launch();
  }

  #follow({ offsetX, offsetY }: Place): void {
    this.#moveTo([offsetX / this.element.clientWidth, offsetY / this.element.clientHeight]);
  }

  #onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") this.#launchAndSay();
    // At the board's edge a fresh press goes on to the page, so that a remote can leave.
    else if (!arrow || !(this.#moveBy(arrow) || event.repeat)) return;
    event.preventDefault();
  }

  /** Says whether it moved. */
  #moveBy(arrow: number[]): boolean {
    const sides = [this.element.clientWidth, this.element.clientHeight];
    const before = `${this.#place}`;
    this.#moveTo(this.#place.map((share, axis) => share + (arrow[axis] * KEY_STEP * Math.min(...sides)) / sides[axis]));
    return `${this.#place}` !== before;
  }

  #moveTo(place: number[]): void {
    this.#place = place.map((share) => Math.min(Math.max(share, 0), 1));
    const [left, top] = this.#place.map((share) => `${100 * share}%`);
    Object.assign(this.#sight.style, { left, top });
    this.#wake();
  }

  /** Restarts the animation that fades the sight, so that it does not burn in. */
  #wake(): void {
    restartAnimations(this.#sight);
  }

  #launchAndSay(): void {
    if (!this.#sight.hidden) this.#actions.say(this.#launch());
  }

  /** Gives a sentence on what came of it. */
  #launch(): string {
    this.#wake();
    const [across, down] = this.#place;
    const { clientWidth, clientHeight } = this.element;
    const waitMs = this.#readyTime - performance.now();
    if (waitMs > 0) return `Wait ${Math.ceil(waitMs / 1000)} s.`;
    if (this.#actions.launch(across * clientWidth * devicePixelRatio, down * clientHeight * devicePixelRatio)) {
      this.#readyTime = performance.now() + launchWaitMs;
      this.#showWait();
      return "Settlers have landed.";
    }
    setText(this.#sight, "No room");
    this.#showWaitIn(NOTICE_MS);
    return "There is no room there yet.";
  }

  #showWait(): void {
    const waitMs = Math.max(this.#readyTime - performance.now(), 0);
    this.#sight.classList.toggle("waiting", waitMs > 0);
    this.#sight.style.setProperty("--ready", `${100 * (1 - waitMs / launchWaitMs)}%`);
    setText(this.#sight, waitMs ? `${Math.ceil(waitMs / 1000)}` : "");
    if (waitMs) this.#showWaitIn(Math.min(waitMs, WAIT_STEP_MS));
  }

  #showWaitIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#showWait(), ms);
  }
}
