// The controls under the board, which move it through time.
import { bindActions, find, findAction, findInput } from "../common/dom.ts";
import { bindPlayButton } from "../common/game.ts";
import type { PageSettings } from "../common/page-settings.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import type { Workbench } from "../drawing/workbench.ts";

export function bindTransport(bench: Workbench, settings: PageSettings): void {
  const { game } = bench;
  const generation = findInput("generation");
  const speed = findInput("speed");
  const play = (): void => {
    // A whole run is one step of Undo.
    if (game.paused) bench.change((engine) => engine.startPlaying());
    game.paused = !game.paused;
  };
  bindActions({
    play,
    reset: () => bench.goTo(bench.status.firstGeneration),
    step: () => bench.goTo(game.generation + 1),
    "step-10": () => bench.goTo(game.generation + 10),
    back: () => bench.goTo(game.generation - 1),
  });
  bindPlayButton(game, findAction("play"));
  bindSlider(speed, (value) => settings.set("visit", { speed: `${value}` }));
  settings.watch(["speed"], () => showSlider(speed, game.speed));

  // The field shows the generation, except while someone types another into it.
  let isEdited = false;
  generation.addEventListener("input", () => {
    isEdited = true;
  });
  find(".go-to").addEventListener("submit", (event) => {
    event.preventDefault();
    isEdited = false;
    bench.goTo(generation.valueAsNumber);
  });
  bench.onStatus(({ firstGeneration }) => {
    isEdited &&= find(".go-to").contains(document.activeElement);
    if (!isEdited) generation.value = `${game.generation}`;
    findAction("back").disabled = game.generation === 0;
    findAction("reset").disabled = game.generation === firstGeneration;
  });
}
