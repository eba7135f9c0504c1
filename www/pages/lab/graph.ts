// The graph of live cells, with its legend, and what the run has come to.
import "./valid-language.ts";
import uPlot from "uplot";
import { palettes } from "#generated/description";
import { count, create, find, setText } from "../common/dom.ts";
import type { Workbench } from "../drawing/workbench.ts";

const AXIS: uPlot.Axis = {
  stroke: "#a4aacb",
  font: "11px Inter, system-ui, sans-serif",
  grid: { stroke: "#ffffff12", width: 1 },
  ticks: { show: false },
  incrs: Array.from({ length: 120 }, (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3)),
  values: (_, ticks) => ticks.map((tick) => tick.toLocaleString("en", { notation: notationOf(tick) })),
};
/** In CSS pixels, for the axis's font. */
const DIGIT_WIDTH = 6.5;
/** Generations are written out, since a short form would give every late one the same label. */
const GENERATION_AXIS: uPlot.Axis = {
  ...AXIS,
  size: 22,
  gap: 4,
  // Ticks less than half the axis apart leave a label clear of its ends.
  space: (_, __, ___, last, width) => Math.min(36 + DIGIT_WIDTH * count(Math.round(last)).length, 0.4 * width),
  values: (graph, ticks) =>
    ticks.map((tick) => {
      const [label, middle] = [count(tick), COUNT_AXIS_WIDTH + graph.valToPos(tick, "x")];
      const isCutOff = Math.min(middle, graph.width - middle) < (DIGIT_WIDTH * label.length) / 2;
      return isCutOff ? "" : label;
    }),
};
const COUNT_AXIS_WIDTH = 46;
/** The axes never show less than this, so that the first steps do not fill the graph. */
const LEAST_SPAN = 10;

export function bindGraph(bench: Workbench): void {
  bindFate(bench);
  const holder = find(".graph");
  const { colors } = palettes[0];
  const size = (): { width: number; height: number } => ({ width: holder.clientWidth, height: holder.clientHeight });
  const graph = new uPlot(
    {
      ...size(),
      padding: [8, 12, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: generationRange },
        y: { range: (_, __, most) => [0, Math.max(most * 1.05, LEAST_SPAN)] },
      },
      axes: [GENERATION_AXIS, { ...AXIS, size: COUNT_AXIS_WIDTH, space: 26 }],
      series: [{}, ...colors.map((stroke) => ({ stroke, width: 1.5, points: { show: false } }))],
    },
    undefined,
    holder,
  );
  new ResizeObserver(() => graph.setSize(size())).observe(holder);

  const legend = colors.map((ink, index) => {
    const [dot, cells] = [create("i"), create("span")];
    dot.style.background = ink;
    const label = create("span", { className: "unseen" }, `Colour ${index + 1}: `);
    return { item: find(".legend").appendChild(create("li", {}, dot, label, cells)), cells };
  });

  bench.onStatus(({ census }) => {
    legend.forEach(({ item, cells }, index) => {
      item.hidden = index >= census.length;
      setText(cells, count(census[index] ?? 0));
    });
    const generations = bench.read((engine) => engine.loggedGenerations());
    const counts = (color: number): Float64Array => bench.read((engine) => engine.loggedCounts(color));
    const lines = colors.map((_, index) => (index < census.length ? counts(index + 1) : []));
    // A colour that was never there would draw a line along the axis.
    graph.setData([generations, ...lines.map((line) => (line.some((cells) => cells > 0) ? line : []))]);
  });
}

function notationOf(cells: number): Intl.NumberFormatOptions["notation"] {
  if (cells < 1e5) return "standard";
  return cells < 1e15 ? "compact" : "scientific";
}

/** From the data itself: uPlot pads the range of a single point by a share of its value. */
function generationRange({ data: [generations] }: uPlot): uPlot.Range.MinMax {
  const first = generations?.[0] ?? 0;
  return [first, Math.max(generations?.[generations.length - 1] ?? 0, first + LEAST_SPAN)];
}

/** Says what the board has come to, and when an edge first mattered. */
function bindFate(bench: Workbench): void {
  bench.onStatus(({ fate, remark, isCatchingUp, hasUncomparedGenerations, firstGeneration }) => {
    const nothing = `Nothing has repeated ${firstGeneration ? `since generation ${firstGeneration}` : "yet"}.`;
    const unsure = "No repeat was found, but not every generation was compared.";
    const outcome = fate ?? (hasUncomparedGenerations ? unsure : nothing);
    const findings = remark ? `${outcome} ${remark}` : outcome;
    setText(find(".fate"), isCatchingUp ? "Replaying the run to find out…" : findings);
  });
}
