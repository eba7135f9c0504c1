import type { Standing, Team } from "#wasm/saver";
import { create, part, setText } from "../../shared/dom.ts";
import type { Host } from "../engine.ts";

/** A team's name, wins and share. Its bar has the mark that wins. */
class TeamView {
  /** It reaches over the rest, but holds only the name, so that a screen reader does not say each new share. */
  readonly button = create("button", { type: "button", className: "team-name" });
  readonly #wins = create("span", { className: "team-wins" });
  readonly #share = create("b");
  readonly element = part("team", part("dot"), this.button, this.#wins, this.#share, part("team-bar"));

  show({ name, ink, share, percent }: Team, wins: number, isJoined: boolean): void {
    const { element, button } = this;
    setText(button, name);
    setText(this.#wins, wins ? `★${wins}` : "");
    setText(this.#share, percent);
    element.style.setProperty("--ink", ink);
    element.style.setProperty("--share", `${(100 * share).toFixed(1)}%`);
    element.classList.toggle("out", share === 0);
    button.setAttribute("aria-label", `Join ${name}`);
    button.setAttribute("aria-pressed", `${isJoined}`);
    button.title = `${isJoined ? "Leave" : "Join"} ${name}${wins ? `. Rounds won: ${wins}` : ""}`;
  }
}

export interface StandingsActions {
  /** A team's button was pressed. */
  choose(color: number): void;
  speak(): void;
}

/** Who holds what, what wins, and how far the round has come. A team's button joins it. */
export class Standings {
  readonly #actions: StandingsActions;
  readonly #views: TeamView[] = [];
  readonly #teams = part("teams");
  readonly #goal = create("span");
  readonly #invitation = create("span", { className: "invitation" });
  readonly #clock = create("span", { className: "clock" });
  readonly #progress = part("progress");
  readonly element: HTMLElement;

  constructor(actions: StandingsActions) {
    this.#actions = actions;
    const ask = create("button", { type: "button", className: "ask", onclick: actions.speak }, "Say the standing");
    const line = part("contest-line", part("goal", this.#goal, " ", this.#invitation), this.#clock, this.#progress);
    this.element = part("standings", this.#teams, line, ask);
    // Two presses on a team are no double click on the board.
    this.element.ondblclick = (event) => event.stopPropagation();
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", "Scoreboard");
  }

  show(standing: Standing, { team: joined, inert }: Host, wins: number[], howToJoin: string): void {
    const { teams, mark, generation, length } = standing;
    while (this.#views.length > teams.length) this.#views.pop()?.element.remove();
    while (this.#views.length < teams.length) this.#addView();
    for (const [index, team] of teams.entries()) this.#views[index].show(team, wins[index], joined === index + 1);
    this.element.dataset.teams = `${teams.length}`;
    this.element.classList.toggle("has-mark", mark !== undefined);
    this.element.style.setProperty("--mark", `${100 * (mark ?? 0)}%`);
    setText(this.#goal, standing.goal);
    const invitation = joined ? "Press to land settlers." : howToJoin;
    setText(this.#invitation, inert ? "" : invitation);
    setText(this.#clock, standing.timePlayed);
    this.#progress.hidden = length === undefined;
    this.#progress.style.setProperty("--share", `${Math.min(Math.round((100 * generation) / (length ?? 1)), 100)}%`);
  }

  #addView(): void {
    const view = new TeamView();
    const color = this.#views.push(view);
    view.button.onclick = () => this.#actions.choose(color);
    this.#teams.append(view.element);
  }
}
