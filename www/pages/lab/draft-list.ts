// The list of recent unsaved work, on the Files tab.
import { create, find } from "../common/dom.ts";
import { card, cardButton, dateLine, noteItem, showItems } from "./cards.ts";
import { type Draft, newestFirst } from "./database.ts";
import type { Editor } from "./editor.ts";
import { UNTITLED } from "./label.ts";
import { openOnBoard } from "./show-board.ts";
import type { DrawThumbnail } from "./thumbnail.ts";
import type { Workbench } from "./workbench.ts";

/** Drawing a longer file than this would hold up the list. */
const LONGEST_PICTURED = 500_000;

/** The list is read when it is unfolded, and then holds still. */
export function bindDraftList(bench: Workbench, editor: Editor, drawThumbnail: DrawThumbnail): void {
  const [fold, list] = [find<HTMLDetailsElement>(".drafts"), find(".drafts ul")];
  const draftCard = ({ name, saved, rle }: Draft): HTMLElement => {
    const picture = rle.length > LONGEST_PICTURED ? create("div", { className: "thumbnail" }) : drawThumbnail(rle);
    const open = cardButton("Open", `unsaved ${name || UNTITLED}`, () => openOnBoard(bench, editor, rle, name));
    return card(picture, [create("h4", {}, name || UNTITLED), dateLine(saved)], [open]);
  };
  const show = async (): Promise<void> => {
    try {
      const cards = (await unsavedDrafts()).map(draftCard);
      showItems(list, cards.length ? cards : [noteItem("There is none.")]);
    } catch (error) {
      showItems(list, [noteItem(`Unsaved work is out of reach. ${(error as Error).message}`)]);
    }
  };
  for (const [control, type] of [
    [fold, "toggle"],
    [find("#files-tab"), "click"],
  ] as const)
    control.addEventListener(type, () => fold.open && show());
}

/** The drafts that are not empty, saved, or the same as a newer one. */
async function unsavedDrafts(): Promise<Draft[]> {
  const known = new Set((await newestFirst("boards")).map(({ rle }) => rle));
  return (await newestFirst("drafts")).filter(({ rle, isEmpty }) => !isEmpty && !known.has(rle) && known.add(rle));
}
