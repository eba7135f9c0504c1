// The list of saved boards. Every save is a new record, so two tabs cannot overwrite each other.
import { bindActions, download, find } from "../common/dom.ts";
import { toast, toastError } from "../common/toast.ts";
import { MAX_ARCHIVE_BYTES, readArchive, writeArchives } from "./archive.ts";
import { noteItem, showItems } from "./cards.ts";
import { type Draft, newestFirst, newId, type SavedBoard, VERSION, withDatabase } from "./database.ts";
import type { Editor } from "./editor.ts";
import { bindFileInput } from "./file-input.ts";
import { fileName } from "./file-name.ts";
import { UNTITLED } from "./label.ts";
import { mapWithProgress } from "./progress.ts";
import { type CardActions, SavedCard } from "./saved-card.ts";
import { openOnBoard, stampOnBoard } from "./show-board.ts";
import type { DrawThumbnail } from "./thumbnail.ts";
import type { Workbench } from "./workbench.ts";

export class SavedBoards {
  readonly #drawThumbnail: DrawThumbnail;
  readonly #cardActions: CardActions;
  readonly #list = find(".saved");
  readonly #otherTabs = new BroadcastChannel("immigration-game.boards");
  /** By their boards' ids. */
  readonly #cards = new Map<string, SavedCard>();
  #lastTask: Promise<void> = Promise.resolve();

  constructor(bench: Workbench, editor: Editor, drawThumbnail: DrawThumbnail) {
    this.#drawThumbnail = drawThumbnail;
    this.#cardActions = {
      open: (board) => openOnBoard(bench, editor, board.rle, board.name),
      stamp: (board) => stampOnBoard(editor, board.rle),
      rename: (board) => this.#inTurn(() => this.#rename(board)),
      delete: (board) => this.#inTurn(() => this.#delete(board)),
      restore: (board) => this.#inTurn(() => this.#put([board])),
    };
    find(".save").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!bench.status.name) bench.rename(UNTITLED);
      const { rle, lacksStart } = bench.save();
      const board = { version: VERSION, id: newId(), name: bench.status.name, saved: Date.now(), rle };
      this.#inTurn(() => this.#save(board, lacksStart));
    });
    // A running board has moved on by the second press of a double click.
    find(".save button").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    bindActions({
      "export-all": () => this.#inTurn(exportAll),
      import: bindFileInput("#boards-file", (file) => this.#inTurn(() => this.#import(file))),
    });
    this.#otherTabs.onmessage = () => this.#inTurn(() => this.#show());
    this.#inTurn(() => this.#show());
  }

  /** Tasks run one at a time, so that the second press of a double click sees what the first did. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#lastTask = this.#lastTask.then(task).catch(toastError);
    return this.#lastTask;
  }

  async #save(board: Draft, lacksStart: boolean): Promise<void> {
    const { name, rle } = board;
    const isSame = (card: SavedCard): boolean => !card.isDeleted && card.board.name === name && card.board.rle === rle;
    try {
      if (![...this.#cards.values()].some(isSame)) await this.#put([this.#withThumbnail(board)]);
      toast(`Saved “${name}”${lacksStart ? ", but it is too large to keep its start too" : ""}.`);
      // Otherwise the browser may clear the boards when its disk fills.
      navigator.storage?.persist?.().catch(() => {});
    } catch (error) {
      const rescue = (): void => download(fileName(name, "rle"), rle, "application/octet-stream");
      toast(`The board could not be saved. ${(error as Error).message}`, { action: ["Download it", rescue] });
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
    await this.#changed();
  }

  #changed(): Promise<void> {
    this.#otherTabs.postMessage("changed");
    return this.#show();
  }

  async #show(): Promise<void> {
    try {
      const stored = new Map((await newestFirst("boards")).map((board) => [board.id, board]));
      for (const [id, card] of this.#cards) if (!stored.has(id) && !card.isDeleted) this.#cards.delete(id);
      for (const [id, board] of stored) {
        if (this.#cards.has(id)) this.#cards.get(id)?.show(board);
        else this.#cards.set(id, new SavedCard(board, this.#cardActions));
      }
      const cards = [...this.#cards.values()].sort((a, b) => b.board.saved - a.board.saved);
      showItems(this.#list, cards.length ? cards.map(({ item }) => item) : [noteItem("Nothing is saved yet.")]);
    } catch (error) {
      showItems(this.#list, [noteItem(`Saved boards are out of reach. ${(error as Error).message}`)]);
    }
  }

  async #rename({ id, name }: SavedBoard): Promise<void> {
    await withDatabase(async (database) => {
      // Read and written in one transaction, so a board that another tab deleted stays deleted.
      const { store, done } = database.transaction("boards", "readwrite");
      const board = await store.get(id);
      await Promise.all([done, board && store.put({ ...board, name })]);
    });
    await this.#changed();
  }

  async #delete({ id }: SavedBoard): Promise<void> {
    await withDatabase((database) => database.delete("boards", id));
    this.#cards.get(id)?.showDeleted();
    await this.#changed();
  }

  async #import(file: File): Promise<void> {
    if (file.size > MAX_ARCHIVE_BYTES)
      throw new Error(`Too large: a file of boards may hold ${MAX_ARCHIVE_BYTES >> 20} MB at most`);
    const boards = readArchive(new Uint8Array(await file.arrayBuffer()));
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

async function exportAll(): Promise<void> {
  const files = writeArchives(await newestFirst("boards"));
  files.forEach((file, index) => {
    download(`immigration-boards${index ? `-${index + 1}` : ""}.json`, file, "application/json");
  });
  if (files.length > 1) toast(`The boards fill ${files.length} files. Keep them all.`, { lasting: true });
}
