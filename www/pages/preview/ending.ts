// One choice of how rounds end, which stands for the referee's five settings.
import { create } from "../common/dom.ts";
import type { Values } from "../common/game.ts";
import type { Preview } from "./choices.ts";

const AS_SCENE: Values = { referee: "", dominance: "", "round-length": "", "round-limit": "", "when-quiet": "" };
const NAMES = Object.keys(AS_SCENE);
const MINUTES = [1, 2, 4, 8, 15];
const OTHER = "As in Advanced";

interface Ending {
  label: string;
  values: Values;
}

export function bindEnding(preview: Preview, select: HTMLSelectElement): void {
  const { game, settings } = preview;
  const isAsked = ({ values }: Ending): boolean => NAMES.every((name) => settings.asked(name) === values[name]);
  const offered = (): Ending[] => [
    { label: "With the scene", values: AS_SCENE },
    ...MINUTES.map((minutes) => within(Math.round(60 * minutes * game.speed), game.speed)),
    { label: "When it settles", values: { ...AS_SCENE, referee: "on", "round-limit": "0", "when-quiet": "reseed" } },
    { label: "Never", values: { ...AS_SCENE, referee: "off" } },
  ];
  const other = create("option", { disabled: true });
  select.replaceChildren(...offered().map(({ label }) => create("option", {}, label)));
  const show = (): void => {
    other.remove();
    select.selectedIndex = offered().findIndex(isAsked);
    if (select.selectedIndex >= 0) return;
    // A length is kept in generations, so at another speed it is none of those on offer.
    const own = within(game.roundLimit, game.speed);
    other.text = isAsked(own) ? own.label : OTHER;
    select.append(other);
    other.selected = true;
  };
  select.addEventListener("change", () => choose(preview, offered()[select.selectedIndex]));
  settings.watch([...NAMES, "speed"], show);
}

function choose({ game, settings, choices }: Preview, { values }: Ending): void {
  // A length in generations is the same time in every scene only if they have the same speed.
  const needsSpeed = values["round-length"] && !settings.asked("speed") && game.scene !== game.currentScene;
  const message = `So that they keep to that, all scenes now play ${game.speed} generations a second.`;
  if (needsSpeed) choices.replace({ ...values, speed: `${game.speed}` }, message);
  else choices.change(values);
}

/** Immigrants aim to decide such a round in time, and otherwise its leader wins. */
function within(generations: number, speed: number): Ending {
  const seconds = generations / speed;
  const [unit, count] = seconds < 59 ? ["second", seconds] : ["minute", seconds / 60];
  const time = count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
  const length = { "round-length": `${generations}`, "round-limit": `${generations}` };
  return { label: `Within ${time}`, values: { ...AS_SCENE, ...length, referee: "on", "when-quiet": "immigrants" } };
}
