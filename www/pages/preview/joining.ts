// The first press on the board joins the nearest colour, and lands for it.
import type { Place } from "../../element/for-pages.ts";
import { toast } from "../common/toast.ts";
import type { Preview } from "./choices.ts";

/** A press waits this long, in case it is the first of a double click. */
const DOUBLE_CLICK_MS = 500;

export function bindFirstPress(preview: Preview, container: HTMLElement): void {
  const { game } = preview;
  let [isForGame, timer] = [false, 0];
  const onPointerDown = (event: PointerEvent): void => {
    clearTimeout(timer);
    // A press that closes More, or brings the controls back, has done its job.
    const hasOtherJob = container.matches(".resting, :has(.more[open])");
    isForGame = !game.team && !hasOtherJob && event.composedPath()[0] instanceof HTMLCanvasElement;
  };
  container.addEventListener("pointerdown", onPointerDown, { capture: true });
  // A finger that scrolls makes no click.
  game.addEventListener("click", ({ detail, clientX, clientY }) => {
    const { left, top } = game.getBoundingClientRect();
    const place = { offsetX: clientX - left, offsetY: clientY - top };
    if (isForGame && detail === 1) timer = window.setTimeout(() => join(preview, place), DOUBLE_CLICK_MS);
  });
  game.addEventListener("dblclick", () => clearTimeout(timer));
}

function join({ game, saver }: Preview, place: Place): void {
  const { teams, isFinale } = saver.read((engine) => engine.standing());
  if (game.team || isFinale) return;
  const [left, top] = [place.offsetX * devicePixelRatio, place.offsetY * devicePixelRatio];
  const color = saver.read((engine) => engine.nearestColor(left, top)) ?? 1;
  toast(`You play for ${teams[color - 1].name}. ${saver.scoreboard?.joinAt(color, place)}`);
}
