// On the Board tab: the rule, the number of colours and the edges.
import type { BoardEdges, BoardRules } from "#wasm/lab";
import { create, findAll, findInput } from "../common/dom.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import type { Workbench } from "../drawing/workbench.ts";

const CONWAY = "B3/S23";

export function bindRulesForm(bench: Workbench): void {
  const { game } = bench;
  const [rule, named, colors, edges] = ["rule", "named-rule", "colors", "edges"].map(findInput);
  const setRules = (text = game.rule): void => {
    bench.change((engine) =>
      engine.setRules({
        rule: text,
        colors: colors.valueAsNumber,
        edges: edges.value as BoardEdges,
      }),
    );
    // A refusal changes nothing, so no status would take the refused value off its control.
    show(bench.status.rules);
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

  for (const field of [rule, named]) field.addEventListener("change", () => setRules(field.value));
  for (const field of [colors, edges]) field.addEventListener("change", () => setRules());
  bindSlider(colors);

  let shown = "";
  const show = (rules: BoardRules): void => {
    shown = JSON.stringify(rules);
    const notation = game.rule.includes("/") ? game.rule : CONWAY;
    notation.split("/").forEach((part, index) => {
      for (const box of parts[index].boxes) box.checked = part.includes(box.value);
    });
    if (document.activeElement !== rule) rule.value = game.rule;
    named.value = game.rule;
    if (!named.value) named.value = "";
    showSlider(colors, game.colors);
    colors.disabled = notation !== game.rule;
    edges.value = rules.edges;
  };
  rule.addEventListener("blur", () => show(bench.status.rules));
  bench.onStatus(({ rules }) => {
    // A status must not overwrite a control that someone is in the middle of changing.
    if (JSON.stringify(rules) !== shown) show(rules);
  });
}
