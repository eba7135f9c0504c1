// The figures below the preview.

import { palettes } from "#generated/description";
import type { Game } from "../../element/for-pages.ts";
import { bindActions, create, find, findAction, findAll, setText } from "../common/dom.ts";
import { type Example, mountExample } from "../common/example.ts";

const FRONT = [
  "..1.1..11..1.1.11...2..22.2...2..2..",
  ".11..1...1..11..1.1..22...2.22...22.",
  "1..1.11.1.1...1..11.2...22..2..2.2..",
  "..11...1..11.1..1...22.2..2...22..2.",
  ".1...11..1...11..1.2..2..22.2..2....",
  "1.11..1.1.11...1.1..2.22...2.2..22.2",
  "..1..1...1..1.11...2...2.22...2..2..",
  ".1.11..11..1...1.1..22..2..22.2.2..2",
  "1...1.1..11..1..1...2.2..2...2...22.",
  ".11..1..1...11...1....22..22..22....",
  "..1.1.11.1.1..1..1.2.2...2..2...2.22",
  "1..1....1..11..1.....2.22..2.22..2..",
  ".11.11.1..1...11.1.22...2.2...2.2..2",
  "...1..1.11..1.1..1...22..2..22...22.",
  "1.1..1...1.11..11..2.2..22.2..2.2...",
  ".1.11.11..1..1...1..2..2...22..2..2.",
  "1....1..11..11.1.11..22.2.2..2..22.2",
  "..11..1...1.1..1....2...22..2.2...2.",
];
/** The birth that the text describes, and its three parents. */
const BIRTH: [number, number] = [18, 9];
const PARENTS = [
  [17, 9],
  [17, 10],
  [19, 10],
];
/** The close-up's reach from that birth. */
const REACH = 3;

const GLIDER = ["", "..3", "...3", ".333", ...Array<string>(8).fill("")].map((row) => row.padEnd(24, "."));

function closeUp(marks: [number, number, string][], cells: string[]): Example {
  const [left, top] = [BIRTH[0] - REACH, BIRTH[1] - REACH];
  const picture = cells.slice(top, top + 2 * REACH + 1).map((row) => row.slice(left, left + 2 * REACH + 1));
  return { picture, marks: marks.map(([x, y, kind]) => [x - left, y - top, kind]) };
}

function pictureOf(game: Game): string[] {
  return (
    game
      .getCells()
      .join("")
      .match(new RegExp(`.{${game.columns}}`, "g")) ?? []
  );
}

/** Wires a figure's buttons to its boards, which move as one. */
function bindFigure(figure: HTMLElement, boards: [Game, () => void][], tally: (game: Game) => string): void {
  const [[first], ...others] = boards;
  const run = findAction("run", figure);
  const setRunning = (running: boolean): void => {
    first.paused = !running;
    setText(run, running ? "Stop" : "Run");
  };
  const show = (): void => {
    for (const [game] of others) game.step(Math.max(first.generation - game.generation, 0));
    setText(find(".tally", figure), `Generation ${first.generation} · ${tally(first)}`);
  };
  first.runner.onBoardChange(show);
  show();
  const next = (): void => {
    setRunning(false);
    first.step();
  };
  const restart = (): void => {
    for (const [, restartBoard] of boards) restartBoard();
  };
  bindActions({ next, restart, run: () => setRunning(first.paused) }, figure);
  for (const button of findAll<HTMLButtonElement>("button", figure)) button.disabled = false;
}

export async function startExplainer(): Promise<void> {
  const figure = (name: string): HTMLElement => find(`[data-example="${name}"]`);
  const onMap = { territory: "on", speed: "4", background: palettes[0].background };
  const birth: [number, number, string] = [...BIRTH, "birth"];

  const front = await mountExample(figure("front"), { picture: FRONT, values: onMap, marks: [birth] });
  front[0].step();
  const after = pictureOf(front[0]);
  front[1]();
  const parents = PARENTS.map(([x, y]): [number, number, string] => [x, y, "parent"]);
  await mountExample(figure("before"), closeUp([birth, ...parents], FRONT));
  await mountExample(figure("after"), closeUp([birth], after));
  bindFigure(figure("front"), [front], ({ census }) => `${census[0]} blue, ${census[1]} gold`);

  const glider = await mountExample(figure("glider"), { picture: GLIDER, values: { ...onMap, edges: "wrap" } });
  bindFigure(figure("glider"), [glider], ({ generation }) => `moved ${Math.floor(generation / 4)}`);

  const pair = create("div", { className: "pair" });
  figure("twins").prepend(pair);
  const picture = FRONT.map((row) => row.slice(9, 27));
  const values = { speed: "4", edges: "wrap" };
  const plain = await mountExample(pair, {
    picture: picture.map((row) => row.replace(/2/g, "1")),
    values: { ...values, palette: "#e9ebf8" },
  });
  const colored = await mountExample(pair, { picture, values });
  bindFigure(
    figure("twins"),
    [colored, plain],
    ({ census }) => `${census[0] + census[1]} alive in colour, ${plain[0].census[0]} in white`,
  );
}
