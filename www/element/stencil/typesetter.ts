// Has the browser lay words out in an element's own font, unseen, and reads its lines back.
import { create } from "../../shared/dom.ts";

/** Words are laid out in a font of this many pixels. */
const EM = 100;
export const LINE_HEIGHT = 1.25;
/** Of all that a page's text has, only its font's family reaches them. */
const STYLE = `all:initial;position:absolute;visibility:hidden;width:max-content;font:700 ${EM}px/${LINE_HEIGHT} sans-serif;
  font-family:inherit;white-space:pre-wrap;overflow-wrap:break-word;line-break:strict`;

export interface Line {
  text: string;
  direction: CanvasDirection;
}

/** Widths are in ems. */
export class Typesetter {
  /** It stays in the page, so the browser fetches any font that it needs, and its size then changes. */
  readonly element = create("div");

  constructor(host: HTMLElement) {
    this.element.style.cssText = STYLE;
    host.shadowRoot?.append(this.element);
  }

  /** Gives each character an element, which can be asked for its line. */
  setText(text: string): void {
    const paragraph = (line: string): HTMLElement =>
      create("div", { dir: "auto" }, ...[...(line.trim() || " ")].map((character) => create("span", {}, character)));
    this.element.replaceChildren(...text.split("\n").map(paragraph));
  }

  /** For a canvas. */
  font(pixels: number): string {
    return `700 ${pixels}px ${getComputedStyle(this.element).fontFamily || "sans-serif"}`;
  }

  /** That of the longest paragraph. */
  get width(): number {
    return this.element.offsetWidth / EM;
  }

  get widthOfLongestWord(): number {
    return this.#atWidth("min-content", () => this.width);
  }

  /** With no width, each paragraph is one line. */
  lines(width?: number): Line[] {
    const paragraphs = [...this.element.children];
    // The width of a word is rounded, and it must still fit.
    return this.#atWidth(width ? `${width * EM + 1}px` : "max-content", () => paragraphs.flatMap(linesOf));
  }

  #atWidth<Result>(width: string, measure: () => Result): Result {
    this.element.style.width = width;
    const result = measure();
    this.element.style.width = "max-content";
    return result;
  }
}

function linesOf(paragraph: Element): Line[] {
  const lines = new Map<number, string>();
  for (const { offsetTop, textContent } of paragraph.querySelectorAll("span")) {
    const number = Math.round(offsetTop / EM / LINE_HEIGHT);
    lines.set(number, (lines.get(number) ?? "") + textContent);
  }
  const direction = getComputedStyle(paragraph).direction as CanvasDirection;
  return [...lines.values()].map((text) => ({ text: text.trim(), direction }));
}
