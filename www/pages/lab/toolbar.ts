// The buttons round the board.
import { palettes } from "#generated/description";
import { bindActions, create, find, findAll } from "../common/dom.ts";
import { bindPlayButton, watchAttributes } from "../common/game.ts";
import { bindSlider, showSlider } from "../common/slider.ts";
import type { Editor, Tool } from "./editor.ts";
import { zoomAt } from "./pointer.ts";
import type { Workbench } from "./workbench.ts";

const ZOOM_STEP = 1.5;

const button = (name: string): HTMLButtonElement => find(`[data-action="${name}"]`);

export function bindTools(bench: Workbench, editor: Editor): void {
  for (const choice of findAll<HTMLInputElement>("[name=tool]")) {
    choice.addEventListener("click", () => {
      editor.tool = choice.value as Tool;
      find(".board").dataset.tool = choice.value;
      editor.letGo();
    });
  }
  const inks = palettes[0].colors.map((ink, index) => {
    const choice = create("input", { type: "radio", name: "ink", value: `${index + 1}`, checked: index === 0 });
    choice.setAttribute("aria-label", `Colour ${index + 1}`);
    choice.addEventListener("change", () => {
      editor.color = index + 1;
      if (editor.stamp) editor.transform("recolor");
      else if (editor.tool === "erase") find("[name=tool][value=draw]").click();
    });
    const swatch = find(".inks").appendChild(create("label", { className: "swatch" }, choice, `${index + 1}`));
    swatch.style.background = ink;
    return { choice, swatch };
  });
  const zoom = (factor: number): void =>
    zoomAt(bench, factor, [bench.game.clientWidth / 2, bench.game.clientHeight / 2]);
  bindActions({
    undo: () => undoOrRedo(bench, editor, "undo"),
    redo: () => undoOrRedo(bench, editor, "redo"),
    clear: () => {
      bench.game.pause();
      bench.name = "";
      bench.change((engine) => engine.clear());
    },
    turn: () => editor.transform("turn"),
    mirror: () => editor.transform("mirror"),
    recolor: () => editor.transform("recolor"),
    copy: () => {
      const copied = editor.copy();
      // The Paste button works even where the system's clipboard is closed.
      navigator.clipboard?.writeText(copied).catch(() => {});
    },
    paste: () => editor.hold(editor.copied),
    delete: () => editor.erase(),
    done: () => editor.letGo(),
    "zoom-in": () => zoom(ZOOM_STEP),
    "zoom-out": () => zoom(1 / ZOOM_STEP),
    fit: () => bench.adjust((engine) => engine.fit()),
  });

  bench.onStatus(({ canUndo, canRedo, census }) => {
    button("undo").disabled = !canUndo;
    button("redo").disabled = !canRedo;
    button("paste").hidden = !editor.copied;
    find(".selection-bar").hidden = !editor.stamp && !editor.selection;
    for (const part of findAll(".for-selection")) part.hidden = !editor.selection;
    inks.forEach(({ choice, swatch }, index) => {
      choice.disabled = swatch.hidden = index >= census.length;
    });
    if (editor.color > census.length) {
      editor.color = 1;
      inks[0].choice.checked = true;
    }
  });
}

function undoOrRedo(bench: Workbench, editor: Editor, way: "undo" | "redo"): void {
  bench.game.pause();
  editor.selection = undefined;
  bench.change((engine) => engine[way]());
}

export function bindTransport(bench: Workbench): void {
  const { game } = bench;
  const generation = find<HTMLInputElement>("#generation");
  const speed = find<HTMLInputElement>("#speed");
  const play = (): void => {
    // A whole run is one step of Undo.
    if (game.paused) bench.change((engine) => engine.remember());
    game.paused = !game.paused;
  };
  bindActions({
    play,
    step: () => bench.goTo(game.generation + 1),
    "step-10": () => bench.goTo(game.generation + 10),
    back: () => bench.goTo(game.generation - 1),
  });
  bindPlayButton(game, button("play"));
  bindSlider(speed, (value) => {
    game.speed = value;
  });
  watchAttributes(game, () => showSlider(speed, game.speed), ["speed"]);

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
  bench.onStatus(() => {
    isEdited &&= document.activeElement === generation;
    if (!isEdited) generation.value = `${game.generation}`;
    button("back").disabled = game.generation === 0;
  });
}
