// The Board tab: rule, colours, size and edges.
import type { EdgesName } from "#wasm/lab";
import { bindActions, create, find, findAll } from "../common/dom.ts";
import { applyValues } from "../common/game.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import type { Workbench } from "./workbench.ts";

const ONE_COLOR = Array<string>(8).fill("#e9ebf8").join();
const CONWAY = "B3/S23";

const input = (id: string): HTMLInputElement => find(`#${id}`);

export function bindRules(bench: Workbench): void {
  const { game } = bench;
  const [rule, preset, colors, edges, grows] = ["rule", "rule-preset", "colors", "edges", "grows"].map(input);
  const setRules = (text = game.rule): void => {
    bench.change((engine) =>
      engine.setRules({
        rule: text,
        colors: colors.valueAsNumber,
        edges: edges.value as EdgesName,
        openGround: grows.checked,
      }),
    );
    rule.value = game.rule;
  };
  const parts = findAll(".counts").map((group) => {
    const letter = group.dataset.part as string;
    const boxes = Array.from({ length: 9 }, (_, count) => {
      const box = create("input", { type: "checkbox", value: `${count}`, disabled: letter === "B" && count === 0 });
      box.setAttribute("aria-label", `${group.getAttribute("aria-label")} ${count}`);
      box.addEventListener("change", () => setRules(ticked()));
      group.append(
        create(
          "label",
          { className: "swatch", title: box.disabled ? "B0 rules are not supported" : "" },
          box,
          create("span", {}, `${count}`),
        ),
      );
      return box;
    });
    return { letter, boxes };
  });
  const ticked = (): string =>
    parts.map(({ letter, boxes }) => letter + boxes.map((box) => (box.checked ? box.value : "")).join("")).join("/");

  for (const field of [rule, preset]) field.addEventListener("change", () => setRules(field.value));
  for (const field of [colors, edges, grows]) field.addEventListener("change", () => setRules());
  bindSlider(colors);

  let shown = "";
  bench.onStatus(({ rules }) => {
    // A running board must not overwrite a control that someone is in the middle of changing.
    const now = JSON.stringify(rules);
    if (now === shown && !game.paused) return;
    shown = now;
    const notation = game.rule.includes("/") ? game.rule : CONWAY;
    notation.split("/").forEach((part, index) => {
      for (const box of parts[index].boxes) box.checked = part.includes(box.value);
    });
    if (document.activeElement !== rule) rule.value = game.rule;
    preset.value = game.rule;
    if (!preset.value) preset.value = "";
    showSlider(colors, game.colors);
    colors.disabled = notation !== game.rule;
    edges.value = rules.edges;
    const wraps = rules.edges === "wrap";
    Object.assign(grows, { checked: rules.openGround && !wraps, disabled: wraps });
  });
}

export function bindBoard(bench: Workbench): void {
  const { game } = bench;
  const [columns, rows, density, hideColor, territory] = ["columns", "rows", "density", "hide-color", "territory"].map(
    input,
  );
  find(".size").addEventListener("submit", (event) => {
    event.preventDefault();
    bench.change((engine) => engine.resize(columns.valueAsNumber, rows.valueAsNumber));
  });
  let shown = "";
  bench.onStatus(() => {
    if (shown === `${game.columns}x${game.rows}`) return;
    shown = `${game.columns}x${game.rows}`;
    [columns.value, rows.value] = shown.split("x");
  });

  bindSlider(density);
  bindActions({ fill: () => bench.change((engine) => engine.fill(density.valueAsNumber)) });

  const palette = game.getAttribute("palette") ?? "";
  const restyle = (): void => {
    const showsMap = territory.checked && !hideColor.checked;
    applyValues(game, { palette: hideColor.checked ? ONE_COLOR : palette, territory: showsMap ? "on" : "off" });
  };
  territory.checked = game.getAttribute("territory") === "on";
  for (const box of [hideColor, territory]) box.addEventListener("change", restyle);
}
