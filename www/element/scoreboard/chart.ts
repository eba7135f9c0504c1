import type { Chart, Standing } from "#wasm/saver";
import { createSvg } from "../../shared/dom.ts";

function path(className: string, outline: string, ink: string): SVGElement {
  const element = createSvg("path", { class: className, d: outline });
  element.style.setProperty("--ink", ink);
  return element;
}

/** Each colour's share over the round, as a line over a tint. It stretches to any shape. */
export function drawChart({ times, shares }: Chart, { teams }: Standing): SVGElement {
  const svg = createSvg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  for (const [index, { ink }] of teams.entries()) {
    const points = shares[index].map((share, at) => `${times[at]} ${1 - share}`).join(" ");
    svg.prepend(path("tint", `M0 1 ${points} 1 1`, ink));
    svg.append(path("line", `M${points}`, ink));
  }
  return svg;
}
