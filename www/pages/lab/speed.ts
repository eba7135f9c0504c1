// The speed slider. On the plane it goes on past its generations a second, to powers of two a step.
import { create, find, findInput, setText } from "../common/dom.ts";
import type { PageSettings } from "../common/page-settings.ts";
import { bindSlider, linearScale, type Scale, showSlider, usualScale } from "../common/slider.ts";
import type { Workbench } from "../drawing/workbench.ts";

/** With so many steps a second, the least power is a little faster than the most generations a second. */
const STEPS_A_SECOND = 20;
const [LEAST_EXPONENT, MOST_EXPONENT] = [6, 45];
/** The share of the track that the generations a second keep. */
const SLOW_SHARE = 0.45;

export function bindSpeed(bench: Workbench, settings: PageSettings): void {
  const { game } = bench;
  const [slider, label] = [findInput("speed"), find("label[for=speed]")];
  const [slow, fastest, usualLabel] = [usualScale(slider), Number(slider.max), label.textContent ?? ""];
  const longestMax = fastest + MOST_EXPONENT - LEAST_EXPONENT + 1;
  const fast = linearScale(fastest, longestMax);
  const both: Scale = {
    positionOf: (value) =>
      value <= fastest ? SLOW_SHARE * slow.positionOf(value) : SLOW_SHARE + (1 - SLOW_SHARE) * fast.positionOf(value),
    valueAt: (position) =>
      position <= SLOW_SHARE
        ? slow.valueAt(position / SLOW_SHARE)
        : fast.valueAt((position - SLOW_SHARE) / (1 - SLOW_SHARE)),
  };
  const scaleOf = (): Scale => (Number(slider.max) > fastest ? both : slow);
  let exponent = 0;

  const show = (): void => {
    showSlider(slider, exponent ? fastest + exponent - LEAST_EXPONENT + 1 : game.speed, scaleOf);
    setText(label, exponent ? "Generations/step" : usualLabel);
    slider.ariaValueText = exponent ? `2 to the power ${exponent}` : null;
    if (exponent) slider.previousElementSibling?.replaceChildren("2", create("sup", {}, `${exponent}`));
  };
  const setExponent = (next: number): void => {
    if (next !== exponent) bench.adjust((engine) => engine.setStepExponent(next));
    exponent = next;
    show();
  };
  const choose = (value: number): void => {
    settings.set("visit", { speed: `${value > fastest ? STEPS_A_SECOND : value}` });
    setExponent(value > fastest ? value - fastest + LEAST_EXPONENT - 1 : 0);
  };
  bindSlider(slider, choose, scaleOf);
  // A script that sets the speed means generations a second.
  settings.watch(["speed"], () => setExponent(game.speed === STEPS_A_SECOND ? exponent : 0));
  bench.onStatus(({ rules }) => {
    const max = `${rules.edges === "endless" ? longestMax : fastest}`;
    if (slider.max === max) return;
    slider.max = max;
    setExponent(0);
  });
}
