// On the Board tab: the size, a random fill, and how the cells are shown.

import { bindActions, find, findInput } from "../common/dom.ts";
import type { PageSettings } from "../common/page-settings.ts";
import { bindSlider } from "../common/slider.ts";
import type { Workbench } from "../drawing/workbench.ts";

const ONE_COLOR = Array<string>(8).fill("#e9ebf8").join();

export function bindBoardForm(bench: Workbench, settings: PageSettings): void {
  const { game } = bench;
  const [columns, rows, density, hideColor, territory] = ["columns", "rows", "density", "hide-color", "territory"].map(
    findInput,
  );
  let shown = "";
  const showSize = (): void => {
    shown = `${game.columns}x${game.rows}`;
    [columns.value, rows.value] = shown.split("x");
  };
  find(".size").addEventListener("submit", (event) => {
    event.preventDefault();
    bench.change((engine) => engine.resize(columns.valueAsNumber, rows.valueAsNumber));
    // A size that was refused must not stay on show.
    showSize();
  });
  bench.onStatus(() => {
    if (shown !== `${game.columns}x${game.rows}`) showSize();
  });

  bindSlider(density);
  bindActions({ fill: () => bench.replace((engine) => engine.fill(density.valueAsNumber)) });

  const restyle = (): void => {
    const showsMap = territory.checked && !hideColor.checked;
    settings.set("visit", { palette: hideColor.checked ? ONE_COLOR : undefined, territory: showsMap ? "on" : "off" });
  };
  territory.checked = game.territory === "on";
  for (const box of [hideColor, territory]) box.addEventListener("change", restyle);
}
