// How the colony in the box does: alone, and against the house rivals.
import { arena } from "#generated/description";
import type { Entry, Score } from "#wasm/lab";
import { count, create, find, setText } from "../../common/dom.ts";
import { toastError } from "../../common/toast.ts";
import { cellsToCanvas } from "../../drawing/thumbnail.ts";
import { MatchWorker } from "../match-worker.ts";
import { INKS, outcomeOf, pictureOf } from "../parts.ts";
import type { Rules } from "../rules.ts";

const INVITATION = `Draw up to ${arena.mostCells} cells. The colony that spreads over more ground wins.`;

export class Trial {
  readonly #rules: Rules;
  readonly #worker = new MatchWorker();
  readonly #buttons: HTMLButtonElement[];
  /** The colony to try against the rivals, if it may play. */
  #colony?: string;
  #isScoring = false;

  constructor(rules: Rules, fight: (rival: Entry) => void) {
    this.#rules = rules;
    this.#buttons = arena.rivals.map((rival) =>
      create(
        "button",
        { type: "button", title: `Watch it fight ${rival.name}`, onclick: () => fight(rival) },
        pictureOf(rules, rival.colony, 1),
        create("span", {}, rival.name),
        create("small"),
      ),
    );
    find(".rivals").append(...this.#buttons.map((button) => create("li", {}, button)));
  }

  show(colony: string, mayPlay: boolean): void {
    const { map, ground, survives } = this.#rules.spreadOf(colony);
    find(".spread .map").replaceChildren(cellsToCanvas(map, [`${INKS[0]}ff`]));
    const spread = [
      "Alone it takes ",
      create("strong", {}, count(ground)),
      ` of ${count(map.cells.length)} squares${survives ? "" : ", and dies out"}.`,
    ];
    find(".spread p").replaceChildren(...(colony ? spread : [INVITATION]));
    this.#colony = mayPlay ? colony : undefined;
    if (!mayPlay) this.#showScores([]);
    else if (!this.#isScoring) this.#score().catch(toastError);
  }

  /** While a stroke goes on, the colonies that it has already left behind are not played. */
  async #score(): Promise<void> {
    this.#isScoring = true;
    find(".rivals").ariaBusy = "true";
    for (let scored: string | undefined; this.#colony && this.#colony !== scored; ) {
      const colony = this.#colony;
      const scores = await Promise.all(
        arena.rivals.map((rival) => this.#worker.ask((player) => player.scoreOf(colony, rival.colony))),
      );
      scored = colony;
      if (colony === this.#colony) this.#showScores(scores);
    }
    find(".rivals").ariaBusy = null;
    this.#isScoring = false;
  }

  #showScores(scores: Score[]): void {
    this.#buttons.forEach((button, index) => {
      const score: Score | undefined = scores[index];
      button.disabled = !score;
      button.classList.toggle("beaten", score?.winner === 0);
      setText(find("small", button), score ? `${outcomeOf(score)} ${score.wins.join("–")}` : "");
    });
    setText(find(".rival-line"), rivalLine(scores));
  }
}

function rivalLine(scores: Score[]): string {
  if (!scores.length) return "The house rivals are waiting.";
  const unbeaten = arena.rivals.filter((_, index) => scores[index].winner !== 0);
  if (!unbeaten.length) return "You beat every rival. Now challenge a friend.";
  return `You beat ${scores.length - unbeaten.length} of ${scores.length} rivals. Next: ${unbeaten[0].name}.`;
}
