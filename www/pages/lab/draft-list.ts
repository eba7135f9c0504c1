// The list of unsaved work, on the Files tab.
import { newId } from "../../shared/random.ts";
import {
  card,
  cardButton,
  dateLine,
  deletionNote,
  noteItem,
  showDeleted,
  showItems,
  showRestored,
} from "../common/cards.ts";
import { create, find } from "../common/dom.ts";
import { toast, toastError } from "../common/toast.ts";
import type { Editor } from "../drawing/editor.ts";
import type { Thumbnails } from "../drawing/thumbnail.ts";
import type { Workbench } from "../drawing/workbench.ts";
import { announceDatabaseChange, type Draft, newestFirst } from "./database.ts";
import { deleteDrafts, storeDraft, UNTOUCHED_ID } from "./draft-store.ts";
import { UNTITLED } from "./label.ts";
import { openOnBoard } from "./show-board.ts";

/** Reading a longer file than this would hold up the list. */
const LONGEST_READ = 500_000;

/** The drafts of one run, the newest first. */
interface Work {
  drafts: Draft[];
  /** The board that it started from, if its file could be read. */
  start?: string;
}

/** The board that a run started from, unless that is empty. A file that is not read stands for its own start. */
interface Start {
  file?: string;
  canBeDrawn: boolean;
}

/** The list is read when it is unfolded, and then holds still. */
export function bindDraftList(bench: Workbench, editor: Editor, { drawThumbnail, startOfRun }: Thumbnails): void {
  const [fold, list] = [find<HTMLDetailsElement>(".drafts"), find(".drafts ul")];
  const workCard = ({ drafts, start }: Work): HTMLElement => {
    const [{ name, saved, rle }] = drafts;
    const title = name || UNTITLED;
    const restore = async (): Promise<void> => {
      for (const draft of drafts) {
        // A drawing that went on meanwhile has taken the old id again.
        draft.id = newId();
        await storeDraft(draft);
      }
      showRestored(item);
    };
    const remove = async (): Promise<void> => {
      if (await deleteDrafts(drafts)) {
        showDeleted(item, title, () => restore().catch(toastError));
      } else {
        toast("That work has changed since it was listed, so it was not deleted.");
        await show();
      }
      announceDatabaseChange();
    };
    const item = card(
      start ? drawThumbnail(start) : create("div", { className: "thumbnail" }),
      [create("h4", {}, title), dateLine(saved), deletionNote()],
      [
        cardButton("Open", `unsaved ${title}`, () => openOnBoard(bench, editor, rle, name)),
        cardButton("Delete", `unsaved ${title}`, () => remove().catch(toastError)),
      ],
    );
    return item;
  };
  const show = async (): Promise<void> => {
    try {
      const cards = (await unsavedWork(startOfRun)).map(workCard);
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

/** A draft counts by its run's start: it is listed unless that is empty, or a saved board has it too. */
async function unsavedWork(startOfRun: Thumbnails["startOfRun"]): Promise<Work[]> {
  const startOf = ({ rle }: Draft): Start => {
    try {
      if (rle.length <= LONGEST_READ) return { file: startOfRun(rle), canBeDrawn: true };
    } catch {
      // A damaged file is listed too, so that it can be deleted.
    }
    return { file: rle, canBeDrawn: false };
  };
  const saved = new Set((await newestFirst("boards")).map((board) => startOf(board).file));
  const works = new Map<string, Work>();
  for (const draft of (await newestFirst("drafts")).filter(({ id }) => id !== UNTOUCHED_ID)) {
    const { file, canBeDrawn } = startOf(draft);
    if (!file || saved.has(file)) continue;
    if (!works.has(file)) works.set(file, { drafts: [], start: canBeDrawn ? file : undefined });
    works.get(file)?.drafts.push(draft);
  }
  return [...works.values()];
}
