import type { FileFormat, LabEngine, Status } from "#wasm/lab";
import { type EngineHandle, type Game, onPicture } from "../../element/for-pages.ts";
import { toast, toastError } from "../common/toast.ts";
import type { Point } from "./geometry.ts";

/** Where the board is, in the view's CSS pixels. */
export interface Camera {
  cell: number;
  left: number;
  top: number;
  /** Columns and rows that growth has added before the first. */
  grown: Point;
}

/** While the board runs, the panels follow it this often. */
const STATUS_MS = 120;

/** The lab's board, and the one way in which the page's parts reach its engine. */
export class Workbench {
  readonly game: Game;
  /** What the board is called in files. */
  name = "";
  readonly #engine: EngineHandle<LabEngine>;
  readonly #statusListeners: ((status: Status) => void)[] = [];
  readonly #drawListeners: (() => void)[] = [];
  #statusTimer = 0;
  #seekTimer = 0;

  constructor(game: Game, engine: EngineHandle<LabEngine>) {
    this.game = game;
    this.#engine = engine;
    onPicture(game, () => {
      this.repaint();
      this.#statusTimer ||= window.setTimeout(() => this.publish(), STATUS_MS);
    });
  }

  read<Result>(action: (engine: LabEngine) => Result): Result {
    return this.#engine.read(action);
  }

  /** Changes the view, or adds to a stroke. */
  adjust(action: (engine: LabEngine) => void): void {
    this.#engine.change(action);
  }

  /** Does one thing that a person asked for, and says whether it could. A refusal is shown. */
  change(action: (engine: LabEngine) => void): boolean {
    this.stopSeeking();
    try {
      this.adjust(action);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    } finally {
      this.publish();
    }
  }

  onStatus(listener: (status: Status) => void): void {
    this.#statusListeners.push(listener);
  }

  onDraw(listener: () => void): void {
    this.#drawListeners.push(listener);
  }

  repaint(): void {
    for (const listener of this.#drawListeners) listener();
  }

  /** Tells the page's parts how things stand. */
  publish(): void {
    clearTimeout(this.#statusTimer);
    this.#statusTimer = 0;
    const status = this.read((engine) => engine.status());
    for (const listener of this.#statusListeners) listener(status);
  }

  get camera(): Camera {
    const { cell, left, top, addedColumns, addedRows } = this.read((engine) => engine.place());
    const ratio = devicePixelRatio;
    return { cell: cell / ratio, left: left / ratio, top: top / ratio, grown: [addedColumns, addedRows] };
  }

  /** Replaces the board with a pattern file's. A refusal leaves it as it was. */
  open(file: string | Uint8Array, name?: string): boolean {
    return this.change((engine) => {
      const opened = engine.open(toBytes(file));
      this.name = name ?? opened.name;
      toast(opened.notes.join(" "), { lasting: true });
    });
  }

  write(format: FileFormat): string {
    return this.read((engine) => engine.write(format, this.name));
  }

  /** Goes to a generation, a slice at a time so that the page stays alive. Any other act stops it. */
  goTo(generation: number): void {
    this.game.pause();
    const proceed = (): void => {
      this.adjust((engine) => {
        this.#seekTimer = engine.seek(generation) ? 0 : window.setTimeout(proceed);
      });
      if (!this.#seekTimer) this.publish();
    };
    if (this.change((engine) => engine.startSeeking(generation))) proceed();
  }

  stopSeeking(): void {
    clearTimeout(this.#seekTimer);
    this.#seekTimer = 0;
  }
}

export function toBytes(file: string | Uint8Array): Uint8Array {
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}
