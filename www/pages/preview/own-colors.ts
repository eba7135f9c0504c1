// The viewer's own colours, which are kept while another palette is on show.
import { palettes } from "#generated/description";
import { withoutOpacity } from "../../shared/hex.ts";
import { create, find } from "../common/dom.ts";
import type { Store } from "../common/store.ts";
import type { Preview } from "./choices.ts";

const NAME = "own-palette";
const NAMED = [...palettes.map(({ name }) => name), "shuffle"];

export function isOwn(palette = ""): boolean {
  return palette !== "" && !NAMED.includes(palette);
}

/** One picker a colour. They start from the palette on show, and keep its background. */
export function bindOwnColors({ game, saver, settings, choices }: Preview, form: HTMLElement, store: Store): void {
  // The one file may have been downloaded with some.
  const baked = settings.usual("palette");
  const downloaded = isOwn(baked) ? baked : undefined;
  const choice = find<HTMLInputElement>("#own-palette", form);
  const pickers = palettes[0].colors.map((_, index) => {
    const picker = create("input", { type: "color" });
    picker.setAttribute("aria-label", `Colour ${index + 1}`);
    return picker;
  });
  find(".own-colors", form).append(...pickers);

  const inks = (): string[] => saver.read((engine) => engine.inks()).map(withoutOpacity);
  const picked = (): string => {
    const shown = `${inks()}`;
    const base = palettes.find(({ name, colors }) => `${colors}` === shown || game.palette.endsWith(` on ${name}`));
    const list = pickers.map(({ value }) => value).join(",");
    return base && base !== palettes[0] ? `${list} on ${base.name}` : list;
  };
  const choose = (palette: string): void => choices.change({ palette }, { [NAME]: palette });
  for (const picker of pickers) picker.addEventListener("input", () => choose(picked()));
  choice.addEventListener("change", () => {
    choose(store.load()[NAME] ?? downloaded ?? picked());
    find<HTMLDetailsElement>(".more", form).open = true;
    pickers[0].scrollIntoView({ block: "nearest" });
  });

  // Release 1 kept them only as the palette.
  const { palette: stored, [NAME]: own } = store.load();
  if (!own && isOwn(stored)) store.save({ [NAME]: stored });

  const show = (): void => {
    choice.checked = isOwn(game.palette);
    for (const [index, ink] of inks().entries())
      Object.assign(pickers[index], { value: ink, hidden: index >= game.colors });
  };
  settings.watch(["palette", "colors"], show);
  // A new round may have shuffled the palette.
  let { seed } = game;
  saver.onBoardChange(() => {
    if (game.seed !== seed) show();
    seed = game.seed;
  });
}
