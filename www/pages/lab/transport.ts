// The controls under the board, which move it through time.
import { bindActions, find, findAction, findInput } from "../common/dom.ts";
import { bindPlayButton } from "../common/game.ts";
import { toastError } from "../common/toast.ts";
import type { Journey, Workbench } from "../drawing/workbench.ts";

export function bindTransport(bench: Workbench): void {
  const { game } = bench;
  const generation = findInput("generation");
  const play = (): void => {
    // A whole run is one step of Undo.
    if (game.paused) bench.change((engine) => engine.startPlaying());
    game.paused = !game.paused;
  };
  // A step may still be on its way at the next press, which then counts from where that one will end.
  let lastStep: Journey | undefined;
  const stepBy = (generations: number): void => {
    const from = lastStep && lastStep === bench.journey ? lastStep.to : game.generation;
    bench.goTo(from + generations);
    lastStep = bench.journey;
  };
  bindActions({
    play,
    reset: () => bench.goTo(bench.status.firstGeneration),
    step: () => stepBy(1),
    "step-10": () => stepBy(10),
    back: () => stepBy(-1),
    stop: () => bench.stop(),
  });
  bindPlayButton(game, findAction("play"));

  // The field shows the generation, except while someone types another into it.
  let isEdited = false;
  generation.addEventListener("input", () => {
    isEdited = true;
  });
  find(".go-to").addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const target = bench.read((engine) => engine.readGeneration(generation.value));
      isEdited = false;
      bench.goTo(target);
    } catch (error) {
      toastError(error);
    }
  });
  bench.onStatus(({ firstGeneration }) => {
    isEdited &&= find(".go-to").contains(document.activeElement);
    if (!isEdited) generation.value = `${game.generation}`;
    generation.style.setProperty("--digits", `${`${game.generation}`.length}`);
    findAction("back").disabled = game.generation === 0;
    findAction("reset").disabled = game.generation === firstGeneration;
    showJourney(bench);
  });
}

/** On the way to a generation, Stop takes the place of Go. */
function showJourney({ journey, game }: Workbench): void {
  const [go, stop, progress] = [
    find(".go-to [type=submit]"),
    findAction("stop"),
    find<HTMLProgressElement>(".journey"),
  ];
  const [shown, hidden] = journey ? [stop, go] : [go, stop];
  const hadFocus = document.activeElement === hidden;
  [shown.hidden, hidden.hidden, progress.hidden] = [false, true, !journey];
  if (hadFocus) shown.focus();
  if (!journey) return;
  // Going back is going forward from an earlier generation.
  const from = journey.from < journey.to ? journey.from : 0;
  progress.value = (game.generation - from) / (journey.to - from) || 0;
}
