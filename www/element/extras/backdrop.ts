import { lineage, part } from "../../shared/dom.ts";
import { FULLSCREEN } from "../../shared/fullscreen.ts";
import type { Host } from "../engine.ts";

/** Behind a fullscreen element there is only black, so a see-through board takes its page's colour along. */
export class Backdrop {
  readonly #host: Host;
  readonly #element = part("backdrop");

  constructor(host: Host) {
    this.#host = host;
  }

  update(): void {
    if (this.#host.matches(FULLSCREEN)) {
      this.#element.style.background = colorBehind(this.#host);
      this.#host.shadowRoot.querySelector(".frame")?.before(this.#element);
    } else {
      this.#element.remove();
    }
  }
}

function colorBehind(element: Element): string {
  const colors = lineage(element).map((one) => getComputedStyle(one).backgroundColor);
  const isSeeThrough = (color: string): boolean => /^rgba|\//.test(color);
  return colors.find((color) => !isSeeThrough(color)) ?? "Canvas";
}
