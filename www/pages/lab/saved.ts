// The list of saved boards. Every save is a new record, so two tabs cannot overwrite each other.
import { bindActions, create, download, find } from "../common/dom.ts";
import { toast, toastError } from "../common/toast.ts";
import { MAX_ARCHIVE_BYTES, readArchive, writeArchive } from "./archive.ts";
import { card, cardButton } from "./cards.ts";
import { type Draft, isBoard, newId, type SavedBoard, VERSION, withDatabase } from "./database.ts";
import { bindFileInput } from "./file-input.ts";
import { fileName } from "./file-name.ts";
import { showBoard } from "./show-board.ts";
import type { DrawThumbnail } from "./thumbnail.ts";
import type { Workbench } from "./workbench.ts";

export class SavedBoards {
  readonly #bench: Workbench;
  readonly #drawThumbnail: DrawThumbnail;
  readonly #list = find(".saved");
  readonly #otherTabs = new BroadcastChannel("immigration-game.boards");

  constructor(bench: Workbench, drawThumbnail: DrawThumbnail) {
    this.#bench = bench;
    this.#drawThumbnail = drawThumbnail;
    const name = find<HTMLInputElement>("#board-name");
    let shownName = "";
    bench.onStatus(() => {
      if (bench.name !== shownName) name.value = shownName = bench.name;
    });
    find(".save").addEventListener("submit", (event) => {
      event.preventDefault();
      bench.name = shownName = name.value.trim() || "Untitled";
      this.#save();
    });
    bindActions({
      "export-all": () => this.#exportAll().catch(toastError),
      import: bindFileInput("#boards-file", (file) => this.#import(file)),
    });
    this.#otherTabs.onmessage = () => this.#show();
    this.#show();
  }

  async #save(): Promise<void> {
    const { name } = this.#bench;
    const rle = this.#bench.write("short-rle");
    try {
      await this.#add([this.#withThumbnail({ version: VERSION, id: newId(), name, saved: Date.now(), rle })]);
      toast(`Saved “${name}”.`);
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

  async #all(): Promise<SavedBoard[]> {
    const boards = await withDatabase((database) => database.getAll("boards"));
    return boards.filter(isBoard).sort((a, b) => b.saved - a.saved);
  }

  /** Adds all of them or none. */
  async #add(boards: SavedBoard[]): Promise<void> {
    await withDatabase(async (database) => {
      const { store, done } = database.transaction("boards", "readwrite");
      await Promise.all([done, ...boards.map(async (board) => store.add(board))]);
    });
    await this.#changed();
  }

  #changed(): Promise<void> {
    this.#otherTabs.postMessage("changed");
    return this.#show();
  }

  async #show(): Promise<void> {
    const note = (text: string): HTMLElement => create("li", { className: "note" }, text);
    try {
      const cards = (await this.#all()).map((board) => this.#card(board));
      this.#list.replaceChildren(...(cards.length ? cards : [note("Nothing is saved yet.")]));
    } catch (error) {
      this.#list.replaceChildren(note(`Saved boards are out of reach. ${(error as Error).message}`));
    }
  }

  #card(board: SavedBoard): HTMLElement {
    const picture = create("img", { className: "thumbnail", alt: "" });
    if (`${board.thumbnail}`.startsWith("data:image/png;")) picture.src = board.thumbnail;
    const name = create("input", { type: "text", value: board.name, maxLength: 200, title: "Type to rename" });
    name.setAttribute("aria-label", `Rename ${board.name}`);
    name.addEventListener("change", () => this.#rename(board.id, name.value.trim() || "Untitled").catch(toastError));
    const when = new Date(board.saved).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const open = (): void => {
      this.#bench.game.pause();
      if (this.#bench.open(board.rle, board.name)) showBoard();
    };
    const buttons = [
      cardButton("Open", board.name, open),
      cardButton("Delete", board.name, () => this.#delete(board).catch(toastError)),
    ];
    return card(picture, [name, create("p", {}, when)], buttons);
  }

  async #rename(id: string, name: string): Promise<void> {
    await withDatabase(async (database) => {
      // Read and written in one transaction, so a board that another tab deleted stays deleted.
      const { store, done } = database.transaction("boards", "readwrite");
      const board = await store.get(id);
      await Promise.all([done, board && store.put({ ...board, name })]);
    });
    await this.#changed();
  }

  async #delete(board: SavedBoard): Promise<void> {
    await withDatabase((database) => database.delete("boards", board.id));
    await this.#changed();
    toast(`Deleted “${board.name}”.`, { action: ["Undo delete", () => this.#add([board]).catch(toastError)] });
  }

  async #exportAll(): Promise<void> {
    download("immigration-boards.json", writeArchive(await this.#all()), "application/json");
  }

  async #import(file: File): Promise<void> {
    if (file.size > MAX_ARCHIVE_BYTES)
      throw new Error(`Too large: a file of boards may hold ${MAX_ARCHIVE_BYTES >> 20} MB at most`);
    const boards = readArchive(new Uint8Array(await file.arrayBuffer()));
    const content = ({ name, saved, rle }: Draft): string => JSON.stringify([name, saved, rle]);
    const known = new Set((await this.#all()).map(content));
    const fresh = boards
      .filter((board) => !known.has(content(board)))
      .map((board) => {
        try {
          return this.#withThumbnail({ ...board, id: newId() });
        } catch (error) {
          throw new Error(`“${board.name}” cannot be read, so nothing was imported: ${(error as Error).message}`);
        }
      });
    await this.#add(fresh);
    toast(
      `Imported ${fresh.length} of ${boards.length}.${fresh.length < boards.length ? " The rest were here already." : ""}`,
    );
  }
}
