import type { CellBox, FileFormat, LabEngine, Saved, Status } from "#wasm/lab";
import type { Game, RunnerHandle } from "../../element/for-pages.ts";
import { toast, toastError } from "../common/toast.ts";
import { boxBetween, contains, type Point } from "./geometry.ts";

/** Where the board is, in the view's CSS pixels. */
export interface Camera {
  cell: number;
  left: number;
  top: number;
  /** All of its cells. The plane has no end. */
  extent?: CellBox;
}

/** The generations between which the board is on its way. */
export interface Journey {
  from: number;
  to: number;
}

export interface OpenOptions {
  /** The name that the library or the storage keeps it under. */
  name?: string;
  /** For a file that gives no name. */
  fallbackName?: string;
  /** Whether it would be missed, as text that was typed or pasted would. */
  isOwnWork?: boolean;
}

/** While the board runs, the panels follow it this often. */
const STATUS_MS = 120;
/** Looking for a fate after a jump takes a few frames, so a board that runs is looked at only this often. */
const LOOK_MS = 1000;

/** A board of the lab's engine, and the one way in which the page's parts reach it. */
export class Workbench {
  readonly game: Game;
  readonly #engine: RunnerHandle<LabEngine>;
  readonly #statusListeners: ((status: Status) => void)[] = [];
  readonly #drawListeners: (() => void)[] = [];
  readonly #replaceListeners: (() => void)[] = [];
  #statusTimer = 0;
  #seekTimer = 0;
  #catchUpTimer = 0;
  #journey?: Journey;
  #isInGesture = false;
  /** The count of edits at which the board was one that can be had again, as from the library. */
  #editsWhenKept?: number;

  constructor(game: Game, engine: RunnerHandle<LabEngine>) {
    this.game = game;
    this.#engine = engine;
    this.#editsWhenKept = this.status.editCount;
    engine.onBoardChange(() => {
      this.repaint();
      this.#publishSoon();
    });
  }

  read<Result>(action: (engine: LabEngine) => Result): Result {
    return this.#engine.read(action);
  }

  get status(): Status {
    return this.read((engine) => engine.status());
  }

  /** Whether a pointer is at work on the board. Until it ends, nothing else changes the board or the view. */
  get isInGesture(): boolean {
    return this.#isInGesture;
  }

  /** Whether the board would be missed: it is no untouched copy of a kept one, nor an empty or random one. */
  get isOwnWork(): boolean {
    return this.status.editCount !== this.#editsWhenKept;
  }

  /** Changes the engine without telling the panels, as each part of a stroke does. */
  adjust(action: (engine: LabEngine) => void): void {
    this.#engine.change(action);
  }

  changeView(action: (engine: LabEngine) => void): void {
    if (!this.#isInGesture) this.adjust(action);
  }

  beginGesture(): void {
    this.#isInGesture = true;
    this.adjust((engine) => engine.beginGesture());
  }

  /** Keeps what the gesture painted, and makes the change that it ends in. */
  endGesture(action: (engine: LabEngine) => void): void {
    this.#isInGesture = false;
    this.change((engine) => {
      engine.endGesture();
      action(engine);
    });
  }

  cancelGesture(): void {
    this.#isInGesture = false;
    this.adjust((engine) => engine.cancelGesture());
  }

  /** Does one thing that a person asked for, and says whether it could. A refusal is shown. */
  change(action: (engine: LabEngine) => void): boolean {
    if (this.#isInGesture) return false;
    this.#stopSeeking();
    // The changed board's record must not wait for a look that Play has put off.
    clearTimeout(this.#catchUpTimer);
    this.#catchUpTimer = 0;
    // The last message was about the board as it was.
    toast("");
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

  /** A change that puts another board in this one's place. `isOwnWork` if that one would be missed. */
  replace(action: (engine: LabEngine) => void, { isOwnWork } = { isOwnWork: false }): boolean {
    return this.change((engine) => {
      for (const listener of this.#replaceListeners) listener();
      action(engine);
      this.#editsWhenKept = isOwnWork ? undefined : engine.status().editCount;
    });
  }

  beforeReplace(listener: () => void): void {
    this.#replaceListeners.push(listener);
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
    const { status } = this;
    const waitMs = this.game.paused || status.isCatchingUp ? 0 : LOOK_MS;
    // What was jumped over is looked into once the journey has ended.
    if (status.hasWork && !this.#journey) this.#catchUpTimer ||= window.setTimeout(() => this.#catchUp(), waitMs);
    for (const listener of this.#statusListeners) listener(status);
  }

  get camera(): Camera {
    const { cell, left, top, extent } = this.read((engine) => engine.place());
    const ratio = devicePixelRatio;
    return { cell: cell / ratio, left: left / ratio, top: top / ratio, extent };
  }

  /** The cell under a point of the view, which is in CSS pixels. */
  cellAt([x, y]: Point): Point {
    const { cell, left, top } = this.camera;
    return [Math.floor((x - left) / cell), Math.floor((y - top) / cell)];
  }

  /** Where a cursor starts. On the plane, one that is out of view may be any distance away, so it starts afresh. */
  visibleOrMiddle(cursor?: Point): Point {
    const { columns, rows, clientWidth, clientHeight } = this.game;
    if (this.camera.extent) return cursor ?? [columns >> 1, rows >> 1];
    const isInView =
      cursor && contains(boxBetween(this.cellAt([0, 0]), this.cellAt([clientWidth, clientHeight])), cursor);
    return isInView ? cursor : this.cellAt([clientWidth / 2, clientHeight / 2]);
  }

  /** Replaces the board with a pattern file's. A refusal leaves it as it was. */
  open(file: string | Uint8Array, { name, fallbackName = "", isOwnWork = false }: OpenOptions = {}): boolean {
    const open = (engine: LabEngine): void => {
      const notes = engine.open(toBytes(file));
      engine.rename(name ?? (engine.status().name || fallbackName));
      toast(notes.join(" "), { lasting: true });
    };
    return this.replace(open, { isOwnWork });
  }

  rename(name: string): void {
    this.#editsWhenKept = undefined;
    this.adjust((engine) => engine.rename(name));
    this.publish();
  }

  /** The whole document. Its start is left out rather than make it longer than `longest`. */
  save(longest?: number): Saved {
    return this.read((engine) => engine.save(longest));
  }

  write(format: FileFormat): string {
    return this.read((engine) => engine.write(format));
  }

  /** It is there while `goTo` has yet to arrive. */
  get journey(): Journey | undefined {
    return this.#journey;
  }

  /** Goes to a generation, a slice at a time so that the page stays alive. Any other act stops it. */
  goTo(generation: number): void {
    this.game.pause();
    const journey = { from: this.game.generation, to: generation };
    const proceed = (): void => {
      this.#stopSeeking();
      try {
        if (!this.#engine.change((engine) => engine.seek(generation))) {
          [this.#journey, this.#seekTimer] = [journey, window.setTimeout(proceed)];
          this.#publishSoon();
          return;
        }
      } catch (error) {
        toastError(error);
      }
      this.publish();
    };
    if (this.change((engine) => engine.startSeeking(generation))) proceed();
  }

  /** Ends a journey at the generation that it has reached. */
  stop(): void {
    this.#stopSeeking();
    this.publish();
  }

  #stopSeeking(): void {
    clearTimeout(this.#seekTimer);
    this.#journey = undefined;
  }

  #publishSoon(): void {
    this.#statusTimer ||= window.setTimeout(() => this.publish(), STATUS_MS);
  }

  /** Works on the run's record, a slice at a time. */
  #catchUp(): void {
    this.adjust((engine) => {
      this.#catchUpTimer = engine.catchUp() ? 0 : window.setTimeout(() => this.#catchUp());
    });
    if (!this.#catchUpTimer) this.publish();
  }
}

export function toBytes(file: string | Uint8Array): Uint8Array {
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}
