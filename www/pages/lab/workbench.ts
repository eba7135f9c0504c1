import type { Engine } from "#wasm/lab";
import { applyValues, type Game, playerOf } from "../common/game.ts";
import { toast, toastError } from "../common/toast.ts";

export type Point = [x: number, y: number];

/** What the controls show. */
export interface Status {
  fate: string;
  edge: string;
  wrap: boolean;
  grows: boolean;
  undos: number;
  redos: number;
  census: number[];
}

/** Where the board is, in the view's CSS pixels. */
export interface Camera {
  cell: number;
  left: number;
  top: number;
  /** Columns and rows that growth has added before the first. */
  grown: Point;
}

/** A fresh board's cells are about this many CSS pixels wide. */
const COMFORTABLE_CELL = 18;
/** While the board runs, the panels follow it this often. */
const STATUS_MS = 120;

/** The lab's board, and the one way in which the page's parts reach its engine. */
export class Workbench {
  readonly game: Game;
  /** What the board is called in files. */
  name = "";
  readonly #statusListeners: ((status: Status) => void)[] = [];
  readonly #drawListeners: (() => void)[] = [];
  #statusTimer = 0;
  #journey = 0;

  constructor(game: Game) {
    this.game = game;
    playerOf(game).followers.add(() => {
      this.repaint();
      this.#statusTimer ||= window.setTimeout(() => this.publish(), STATUS_MS);
    });
  }

  read<Result>(action: (engine: Engine) => Result): Result {
    // On this page the element runs the lab's build, which has all the saver's methods and more.
    return playerOf(this.game).read((engine) => action(engine as Engine));
  }

  /** Changes the view, or adds to a stroke. */
  adjust(action: (engine: Engine) => void): void {
    playerOf(this.game).change((engine) => action(engine as Engine));
  }

  /** Does one thing that a person asked for, and says whether it could. A refusal is shown. */
  change(action: (engine: Engine) => void): boolean {
    this.cancelJourney();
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
    const report = this.read((engine) => engine.report());
    const { fate, edge, wrap, grows, undos, redos, census } = report;
    report.free();
    // Undo and growth change these behind the element's attributes.
    const { columns, rows, colors, rule } = this.game;
    applyValues(this.game, {
      columns: `${columns}`,
      rows: `${rows}`,
      colors: `${colors}`,
      rule,
      edges: wrap ? "wrap" : "dead",
    });
    for (const listener of this.#statusListeners)
      listener({ fate, edge, wrap, grows, undos, redos, census: [...census] });
  }

  get camera(): Camera {
    const [scale, left, top, ...grown] = this.read((engine) => engine.camera());
    const ratio = devicePixelRatio;
    return { cell: scale / ratio, left: left / ratio, top: top / ratio, grown: grown as Point };
  }

  /** The board that fills the view with cells large enough to tap. */
  get comfortableSize(): Point {
    const side = (pixels: number): number => Math.max(Math.floor(pixels / COMFORTABLE_CELL) - 2, 16);
    return [side(this.game.clientWidth), side(this.game.clientHeight)];
  }

  /** Replaces the board with a pattern file's. A refusal leaves it as it was. */
  open(file: string | Uint8Array, name?: string): boolean {
    return this.change((engine) => {
      const [ownName, ...notes] = engine.open(toBytes(file), ...this.comfortableSize);
      this.name = name ?? ownName;
      toast(notes.join(" "), { lasting: true });
    });
  }

  write(format: string): string {
    return this.read((engine) => engine.write(format, this.name)) ?? "";
  }

  /** Goes to a generation, a slice at a time so that the page stays alive. Any other act stops it. */
  goTo(generation: number): void {
    this.game.pause();
    const proceed = (): void => {
      this.adjust((engine) => {
        this.#journey = engine.seek(generation) ? 0 : window.setTimeout(proceed);
      });
      if (!this.#journey) this.publish();
    };
    if (this.change((engine) => engine.depart(generation))) proceed();
  }

  cancelJourney(): void {
    clearTimeout(this.#journey);
    this.#journey = 0;
  }
}

export function toBytes(file: string | Uint8Array): Uint8Array {
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}
