import { createSvg, restartAnimations } from "../../shared/dom.ts";
import { Fullscreen } from "../../shared/fullscreen.ts";
import { ICONS } from "../../shared/icons.ts";
import type { Host } from "../engine.ts";
import { hasFlag } from "../flags.ts";

/** The play and fullscreen buttons of `controls`. */
export class Buttons {
  readonly #host: Host;
  readonly #bar = document.createElement("span");
  readonly #play = document.createElement("button");
  readonly #expand = document.createElement("button");
  readonly #fullscreen: Fullscreen;

  constructor(host: Host, signal: AbortSignal) {
    this.#host = host;
    this.#fullscreen = new Fullscreen(host, () => this.update(), signal);
    this.#play.onclick = () => {
      host.paused = !host.paused;
    };
    this.#expand.onclick = () => this.#fullscreen.toggle();
    this.#bar.className = "buttons";
    this.#bar.append(this.#play, this.#expand);
    // Each movement restarts the animation that fades the buttons in fullscreen.
    const wake = (): void => restartAnimations(this.#bar);
    for (const type of ["pointermove", "pointerdown", "keydown"]) host.addEventListener(type, wake, { signal });
  }

  update(): void {
    if (!hasFlag(this.#host, "controls")) this.#bar.remove();
    else if (!this.#bar.parentNode) this.#host.shadowRoot.append(this.#bar);
    const { active } = this.#fullscreen;
    this.#bar.classList.toggle("fading", active);
    label(this.#play, this.#host.paused ? ["Play", ICONS.play] : ["Pause", ICONS.pause]);
    label(this.#expand, active ? ["Leave fullscreen", ICONS.close] : ["Fullscreen", ICONS.expand]);
  }
}

function label(button: HTMLButtonElement, [name, outline]: [string, string]): void {
  const icon = createSvg("svg", { viewBox: "0 0 24 24" });
  icon.append(createSvg("path", { d: outline }));
  button.title = name;
  button.setAttribute("aria-label", name);
  button.replaceChildren(icon);
}
