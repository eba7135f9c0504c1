// The bar of shares, the generation, and the caption that ends a round.
import { type Game, inksOf, onBoardChange, type RoundEnd } from "../../element/for-pages.ts";
import { count, create, find, setText } from "../common/dom.ts";
import { colorName } from "./color-name.ts";

/** A census of a large board is not free, and nobody reads faster. */
const UPDATE_MS = 200;

export function bindScoreboard(game: Game, stage: HTMLElement): void {
  const bar = find(".shares", stage);
  const generation = find(".generation b", stage);
  const shares = Array.from({ length: 8 }, () => bar.appendChild(create("i")));
  let updatedAt = Number.NEGATIVE_INFINITY;
  const update = (): void => {
    const isUnread = stage.matches(".resting") || performance.now() - updatedAt < UPDATE_MS;
    if (isUnread && !game.paused) return;
    updatedAt = performance.now();
    setText(generation, count(game.generation));
    const [{ census }, { colors }] = [game, inksOf(game)];
    shares.forEach((share, index) => {
      share.hidden = !census[index];
      share.style.flexGrow = `${census[index] ?? 0}`;
      share.style.background = colors[index];
    });
  };
  onBoardChange(game, update);
  update();
  game.addEventListener("roundend", ({ detail }) => announce(game, detail, find(".verdict", stage)));
}

function announce(game: Game, { reason, winner, generation }: RoundEnd, caption: HTMLElement): void {
  const { census } = game;
  const when = `at generation ${count(generation)}`;
  const headline = create(
    "b",
    {},
    { extinct: "Nobody survives", quiet: "The board falls quiet", limit: "A draw", dominance: "" }[reason],
  );
  let detail = `No winner ${when}`;
  if (winner) {
    const ink = inksOf(game).colors[winner - 1];
    const dot = create("i");
    dot.style.background = ink;
    headline.replaceChildren(dot, `${colorName(ink)} wins`);
    const share = (100 * census[winner - 1]) / census.reduce((sum, cells) => sum + cells);
    detail = `${Math.floor(share)}% of the living ${reason === "limit" ? "when time ran out, " : ""}${when}`;
  }
  // A new node restarts the fade.
  caption.replaceChildren(create("span", {}, headline, detail));
}
