// One choice of how rounds end, which stands for the referee's five settings.
import { create } from "../common/dom.ts";
import type { Values } from "../common/game.ts";
import type { Preview } from "./choices.ts";

const AS_SCENE: Values = { referee: "", dominance: "", "round-length": "", "round-limit": "", "when-quiet": "" };
const NAMES = Object.keys(AS_SCENE);
const MINUTES = [1, 2, 4, 8, 15];
const OTHER = "As in Advanced";

type Ending = [label: string, values: Values];

export function bindEnding({ game, settings, choices }: Preview, select: HTMLSelectElement): void {
  const isAsked = ([, values]: Ending): boolean => NAMES.every((name) => settings.asked(name) === values[name]);
  let endings = new Map<string, Values>();
  const show = (): void => {
    // A length is kept in generations, so at another speed it is no longer one of the usual ones.
    const own = [within(game.roundLimit, game.speed)].filter(isAsked);
    const lengths = [...MINUTES.map((minutes) => within(Math.round(60 * minutes * game.speed), game.speed)), ...own];
    endings = new Map([
      ["With the scene", AS_SCENE],
      ...lengths.sort(([, one], [, other]) => Number(one["round-limit"]) - Number(other["round-limit"])),
      ["When it settles", { ...AS_SCENE, referee: "on", "round-limit": "0", "when-quiet": "reseed" }],
      ["Never", { ...AS_SCENE, referee: "off" }],
    ]);
    select.replaceChildren(...[...endings.keys()].map((label) => create("option", {}, label)));
    const [chosen = OTHER] = [...endings].find(isAsked) ?? [];
    if (chosen === OTHER) select.append(create("option", { disabled: true }, OTHER));
    select.value = chosen;
  };
  select.addEventListener("change", () => choices.change(endings.get(select.value) ?? {}));
  settings.watch([...NAMES, "speed"], show);
}

/** Immigrants aim to decide such a round in time, and otherwise its leader wins. */
function within(generations: number, speed: number): Ending {
  const seconds = generations / speed;
  const [unit, count] = seconds < 59 ? ["second", seconds] : ["minute", seconds / 60];
  const time = count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
  const length = { "round-length": `${generations}`, "round-limit": `${generations}` };
  return [`Within ${time}`, { ...AS_SCENE, ...length, referee: "on", "when-quiet": "immigrants" }];
}
