import type { Chart, PictureLayout, SaverEngine, Standing, Surface } from "#wasm/saver";
import { putRows } from "../../frame-loop/pixels.ts";
import { create, createSvg, part, setText } from "../../shared/dom.ts";
import { HeadlineView } from "./headline.ts";

/** The map has soft edges only, so the browser may enlarge one of this many pixels. */
const MOST_PIXELS = 1_100_000;

/** The end of a round: its winner, its map played again, and its shares drawn in step with that. */
export class Finale implements Surface {
  readonly #playersResult = part("players-result");
  readonly #headline = new HeadlineView();
  readonly #detail = part("detail");
  readonly #canvas = create("canvas");
  readonly #map = part("replay", this.#canvas);
  readonly #chart = part("chart");
  readonly #tally = part("tally");
  readonly element = part(
    "finale",
    this.#playersResult,
    this.#headline.element,
    this.#detail,
    this.#map,
    this.#chart,
    this.#tally,
  );
  /** Pixels of the map for each CSS pixel. */
  #ratio = 1;

  constructor() {
    this.#map.setAttribute("role", "img");
    this.#map.setAttribute("aria-label", "A replay of the round's map");
  }

  show(engine: SaverEngine, standing: Standing, wins: number[]): void {
    this.element.classList.add("shown");
    setText(this.#playersResult, standing.playersResult ?? "");
    this.#headline.show(standing.result);
    setText(this.#detail, standing.result?.detail ?? "");
    this.#chart.replaceChildren(drawChart(engine.chart(), standing));
    this.#chart.style.setProperty("--mark", `${100 * (standing.mark ?? 1)}%`);
    this.#chart.dataset.mark = standing.markPercent;
    const scores = standing.teams.flatMap(({ name }, index) => (wins[index] ? `${name} ${wins[index]}` : []));
    setText(this.#tally, scores.length ? `Rounds won: ${scores.join(" · ")}` : "");
  }

  /** Call it often, while it is shown. */
  drawReplay(engine: SaverEngine): void {
    const { clientWidth, clientHeight } = this.#map;
    this.#ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight || 1)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.floor(side * this.#ratio));
    const progress = engine.drawReplay(width, height, this.#ratio, this);
    this.#chart.style.setProperty("--hidden", `${100 * (1 - progress)}%`);
  }

  hide(): void {
    this.element.classList.remove("shown");
  }

  begin({ columns, rows }: PictureLayout): undefined {
    if (this.#canvas.width !== columns || this.#canvas.height !== rows) {
      Object.assign(this.#canvas, { width: columns, height: rows });
    }
    this.element.style.setProperty("--map-width", `${columns / this.#ratio}px`);
  }

  putPixels(pixels: Uint8ClampedArray<ArrayBuffer>, top: number): void {
    putRows(this.#canvas, pixels, top);
  }
}

function path(className: string, outline: string, ink: string): SVGElement {
  const element = createSvg("path", { class: className, d: outline });
  element.style.setProperty("--ink", ink);
  return element;
}

/** Each colour's share over the round, as a line over a tint. It stretches to any shape. */
function drawChart({ times, shares }: Chart, { teams }: Standing): SVGElement {
  const svg = createSvg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  for (const [index, { ink }] of teams.entries()) {
    const points = shares[index].map((share, at) => `${times[at]} ${1 - share}`).join(" ");
    svg.prepend(path("tint", `M0 1 ${points} 1 1`, ink));
    svg.append(path("line", `M${points}`, ink));
  }
  return svg;
}
