import type { Headline } from "#wasm/saver";
import { create, part, setText } from "../../shared/dom.ts";

/** A few large words, after a dot in the colour that they are about. */
export class HeadlineView {
  readonly #dot = create("i", { className: "dot" });
  readonly #text = create("span");
  readonly element = part("headline", this.#dot, this.#text);

  show(headline: Headline | undefined): void {
    this.element.hidden = !headline;
    this.#dot.hidden = !headline?.ink;
    this.#dot.style.setProperty("--ink", headline?.ink ?? "");
    setText(this.#text, headline?.text ?? "");
  }
}
