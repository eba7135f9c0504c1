// Words in an element's own font, in the lines that make them largest.
import { type Drawing, pixelsOf, scratchCanvas } from "./drawing.ts";
import { LINE_HEIGHT, type Line, Typesetter } from "./typesetter.ts";

const MOST_LINES = 10;
/** Lines are seldom full, so each may be as long as if there were this much of a line fewer. */
const SLACK = 0.3;
/** A word of more ems than this may be broken. */
const LONGEST_WORD = 14;
/** The words are given a field this much wider than the element's shape. */
const FIELD_STRETCH = 1.7;
/** One line more must make the letters this much larger. */
const WORTH_A_LINE = 1.15;
/** The drawing is about as wide as the element, up to this many pixels. */
const WIDEST = 1024;
const SMALLEST_FONT = 32;
/** Letters need this many cells to the em to be read. Ideographs and emoji need more. */
const CELLS_AN_EM = { plain: 14, detailed: 22 };
const DETAILED = /[\p{sc=Han}\p{sc=Hangul}\p{Extended_Pictographic}]/u;
/** Hardly any emoji has this colour, so their marks are not taken for a part of the letters. */
const INK = "#f0f";

/** Draws some words, and again whenever their font or their element's shape changes. */
export class Lettering {
  readonly #host: HTMLElement;
  readonly #onDrawn: (drawing: Drawing) => void;
  readonly #typesetter: Typesetter;
  #text = "";
  /** What the last drawing was made for. */
  #conditions = "";

  constructor(host: HTMLElement, onDrawn: (drawing: Drawing) => void, stopped: AbortSignal) {
    this.#host = host;
    this.#onDrawn = onDrawn;
    this.#typesetter = new Typesetter(host);
    const { element } = this.#typesetter;
    const observer = new ResizeObserver(() => host.clientWidth && this.#drawIfNew());
    for (const observed of [host, element]) observer.observe(observed);
    stopped.addEventListener("abort", () => {
      observer.disconnect();
      element.remove();
    });
  }

  write(text: string): void {
    this.#text = text;
    this.#typesetter.setText(text);
    this.#drawIfNew();
  }

  #drawIfNew(): void {
    const { clientWidth, clientHeight } = this.#host;
    const [width, height] = clientWidth && clientHeight ? [clientWidth, clientHeight] : [640, 360];
    const conditions = `${width / height} ${this.#typesetter.width} ${this.#text}`;
    if (conditions === this.#conditions) return;
    this.#conditions = conditions;
    this.#onDrawn(this.#draw(width, height));
  }

  #draw(width: number, height: number): Drawing {
    const [typesetter, ruler] = [this.#typesetter, scratchCanvas()];
    ruler.font = typesetter.font(SMALLEST_FONT);
    const widthOf = ({ text }: Line): number => ruler.measureText(text).width / SMALLEST_FONT;
    const emsOf = (lines: Line[]): number[] => [Math.max(...lines.map(widthOf)), lines.length * LINE_HEIGHT];
    const sizeOf = (lines: Line[]): number => {
      const [across, down] = emsOf(lines);
      return Math.min(width / across, height / FIELD_STRETCH / down);
    };
    const narrowest = Math.min(typesetter.widthOfLongestWord, LONGEST_WORD);
    let lines = typesetter.lines();
    for (let count = 2; count <= MOST_LINES; count++) {
      const wrapped = typesetter.lines(Math.max(typesetter.width / (count - SLACK), narrowest));
      if (sizeOf(wrapped) > WORTH_A_LINE * sizeOf(lines)) lines = wrapped;
    }

    const size = Math.max(Math.round(sizeOf(lines) * Math.min(WIDEST / width, 1)), SMALLEST_FONT);
    // An em to spare all round holds any accent or flourish.
    const context = scratchCanvas(...emsOf(lines).map((ems) => (ems + 2) * size));
    Object.assign(context, {
      font: typesetter.font(size),
      fillStyle: INK,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const [index, { text, direction }] of lines.entries()) {
      context.direction = direction;
      context.fillText(text, context.canvas.width / 2, (1 + (index + 0.5) * LINE_HEIGHT) * size);
    }
    return {
      pixels: pixelsOf(context),
      coarsest: size / CELLS_AN_EM[DETAILED.test(this.#text) ? "detailed" : "plain"],
    };
  }
}
