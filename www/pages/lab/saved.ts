// The list of saved boards. Every save is a new record, so two tabs cannot overwrite each other.
import type { Saved } from "#wasm/lab";
import { newId } from "../../shared/random.ts";
import { noteItem, showItems } from "../common/cards.ts";
import { bindActions, download, find } from "../common/dom.ts";
import { bindFileInput } from "../common/file-input.ts";
import { askBeforeLeaving } from "../common/leaving.ts";
import { toast, toastError } from "../common/toast.ts";
import type { Editor } from "../drawing/editor.ts";
import type { DrawThumbnail } from "../drawing/thumbnail.ts";
import type { Workbench } from "../drawing/workbench.ts";
import { MAX_ARCHIVE_BYTES, readArchive, writeArchives } from "./archive.ts";
import {
  announceDatabaseChange,
  type Draft,
  newestFirst,
  onDatabaseChange,
  type SavedBoard,
  VERSION,
  withDatabase,
} from "./database.ts";
import { downloadBoard } from "./exports.ts";
import { UNTITLED } from "./label.ts";
import { mapWithProgress } from "./progress.ts";
import { type CardActions, SavedCard } from "./saved-card.ts";
import { openOnBoard, stampOnBoard } from "./show-board.ts";

export class SavedBoards {
  readonly #drawThumbnail: DrawThumbnail;
  readonly #cardActions: CardActions;
  readonly #list = find(".saved");
  /** By their boards' ids. */
  readonly #cards = new Map<string, SavedCard>();
  /** Names that have been typed and are not yet stored, likewise. */
  readonly #newNames = new Map<string, string>();
  #lastTask: Promise<void> = Promise.resolve();
  #unfinishedWrites = 0;

  constructor(bench: Workbench, editor: Editor, drawThumbnail: DrawThumbnail) {
    this.#drawThumbnail = drawThumbnail;
    this.#cardActions = {
      open: (board) => openOnBoard(bench, editor, board.rle, board.name),
      stamp: (board) => stampOnBoard(editor, board.rle),
      rename: ({ id, name }) => {
        this.#newNames.set(id, name);
        this.#write(() => this.#rename(id));
      },
      delete: (board) => this.#write(() => this.#delete(board)),
      restore: (board) => this.#write(() => this.#put([board])),
    };
    find(".save").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!bench.status.name) bench.rename(UNTITLED);
      try {
        const saved = bench.save();
        const board = { version: VERSION, id: newId(), name: bench.status.name, saved: Date.now(), rle: saved.file };
        this.#write(() => this.#save(board, shortfallOf(saved)));
      } catch (error) {
        toastError(error);
      }
    });
    // A running board has moved on by the second press of a double click.
    find(".save button").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    bindActions({
      "export-all": () => this.#inTurn(() => this.#show().then(exportAll)),
      import: bindFileInput("#boards-file", (file) => this.import(file)),
    });
    askBeforeLeaving(() => this.#unfinishedWrites > 0);
    onDatabaseChange(() => this.#inTurn(() => this.#show()));
    this.#inTurn(() => this.#show());
  }

  /** Adds the boards of a file that Export all wrote. */
  import(file: File): Promise<void> {
    return this.#write(() => this.#import(file));
  }

  /** Tasks run one at a time, so that the second press of a double click sees what the first did. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#lastTask = this.#lastTask.then(task).catch(toastError);
    return this.#lastTask;
  }

  /** A task that would be lost if the page closed first. */
  async #write(task: () => Promise<void>): Promise<void> {
    this.#unfinishedWrites++;
    await this.#inTurn(task);
    this.#unfinishedWrites--;
  }

  async #save(board: Draft, shortfall: string): Promise<void> {
    const { name, rle } = board;
    try {
      // The cards cannot tell, since the site's data may have been cleared under them.
      const isStored = (await newestFirst("boards")).some((stored) => stored.name === name && stored.rle === rle);
      if (!isStored) await this.#put([this.#withThumbnail(board)]);
      toast(`Saved “${name}”${shortfall}.`);
      // Otherwise the browser may clear the boards when its disk fills.
      navigator.storage?.persist?.().catch(() => {});
    } catch (error) {
      toast(`The board could not be saved. ${(error as Error).message}`, {
        action: ["Download it", () => downloadBoard(board)],
      });
    }
  }

  /** Reading the cells is also the check that they can be read. */
  #withThumbnail(board: Draft): SavedBoard {
    return { ...board, thumbnail: this.#drawThumbnail(board.rle).toDataURL() };
  }

  /** Stores all of them or none. */
  async #put(boards: SavedBoard[]): Promise<void> {
    await withDatabase(async (database) => {
      const { store, done } = database.transaction("boards", "readwrite");
      await Promise.all([done, ...boards.map(async (board) => store.put(board))]);
    });
    announceDatabaseChange();
  }

  async #show(): Promise<void> {
    try {
      const stored = new Map((await newestFirst("boards")).map((board) => [board.id, board]));
      for (const [id, card] of this.#cards) if (!stored.has(id) && !card.isDeleted) this.#cards.delete(id);
      for (const [id, board] of stored) {
        if (this.#cards.has(id)) this.#cards.get(id)?.show({ ...board, name: this.#newNames.get(id) ?? board.name });
        else this.#cards.set(id, new SavedCard(board, this.#cardActions));
      }
      const cards = [...this.#cards.values()].sort((a, b) => b.board.saved - a.board.saved);
      showItems(this.#list, cards.length ? cards.map(({ item }) => item) : [noteItem("Nothing is saved yet.")]);
    } catch (error) {
      showItems(this.#list, [noteItem(`Saved boards are out of reach. ${(error as Error).message}`)]);
    }
  }

  /** Stores the latest name typed, so that fast typing does not queue a write for each key. */
  async #rename(id: string): Promise<void> {
    const name = this.#newNames.get(id);
    if (name === undefined) return;
    this.#newNames.delete(id);
    await withDatabase(async (database) => {
      // Read and written in one transaction, so a board that another tab deleted stays deleted.
      const { store, done } = database.transaction("boards", "readwrite");
      const board = await store.get(id);
      await Promise.all([done, board && store.put({ ...board, name })]);
    });
    announceDatabaseChange();
  }

  async #delete({ id }: SavedBoard): Promise<void> {
    await withDatabase((database) => database.delete("boards", id));
    this.#cards.get(id)?.showDeleted();
    announceDatabaseChange();
  }

  async #import(file: File): Promise<void> {
    if (file.size > MAX_ARCHIVE_BYTES)
      throw new Error(`Too large: a file of boards may hold ${MAX_ARCHIVE_BYTES >> 20} MB at most`);
    const boards = await readArchive(file);
    const known = await newestFirst("boards");
    const isKnown = ({ name, saved, rle }: Draft): boolean =>
      known.some((board) => board.saved === saved && board.name === name && board.rle === rle);
    const unknown = boards.filter((board) => !isKnown(board));
    const fresh = await mapWithProgress(unknown, find(".import-progress"), (board) => {
      try {
        return this.#withThumbnail({ ...board, id: newId() });
      } catch (error) {
        throw new Error(`“${board.name}” cannot be read, so nothing was imported: ${(error as Error).message}`);
      }
    });
    await this.#put(fresh);
    toast(
      `Imported ${fresh.length} of ${boards.length}.${fresh.length < boards.length ? " The rest were here already." : ""}`,
    );
  }
}

function shortfallOf({ lacksStart, lacksPresent }: Saved): string {
  if (lacksPresent) return " as it was when its run started, since it has grown too large for any file";
  return lacksStart ? ", but it is too large to keep its start too" : "";
}

async function exportAll(): Promise<void> {
  const boards = await newestFirst("boards");
  if (!boards.length) throw new Error("There are no saved boards to export.");
  const files = writeArchives(boards);
  files.forEach((file, index) => {
    download(`immigration-boards${index ? `-${index + 1}` : ""}.json`, file, "application/json");
  });
  if (files.length > 1) toast(`The boards fill ${files.length} files. Keep them all.`, { lasting: true });
}
