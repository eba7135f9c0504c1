/** The `detail` of a `roundend` event. */
export interface RoundEnd {
  reason: "dominance" | "limit" | "quiet" | "extinct";
  /** A colour from 1 to 8, or null if none won. */
  winner: number | null;
  generation: number;
}

/** Where to land settlers, and whose they are. */
export interface Launch {
  /** A column, from 0. */
  x: number;
  /** A row, from 0. */
  y: number;
  /** From 1. It defaults to `team`. */
  color?: number;
}

export interface ImmigrationGameEventMap extends HTMLElementEventMap {
  roundend: CustomEvent<RoundEnd>;
}

/** `<immigration-game>`. Importing this module defines the tag. */
export declare class ImmigrationGame extends HTMLElement {
  // The settings are generated into this place.
  /** Resolves at the first picture, or rejects with the likely cause. */
  readonly ready: Promise<void>;
  /** Whether it is stopped. Reflects the attribute. */
  paused: boolean;
  /** The name of the scene on show, or empty. */
  readonly currentScene: string;
  /** Generations played in this round. */
  readonly generation: number;
  /** Live cells per colour. */
  readonly census: number[];
  /** Runs. */
  play(): void;
  /** Stops. */
  pause(): void;
  /** Plays generations of the pure rules at once, with no referee. */
  step(generations?: number): void;
  /** Plays generations at once as the saver does: immigrants arrive, and rounds end and begin. */
  advance(generations?: number): void;
  /** Starts a new round on a random board. Without a seed it is of the next scene, if there are several. */
  reseed(seed?: number): void;
  /** Empties the board. */
  clear(): void;
  /** Lands settlers at or near a cell, and says whether there was room. The referee stays. */
  launch(launch: Launch): boolean;
  /** A copy of the cells, row by row: 0 is dead, 1 to 8 a colour. */
  getCells(): Uint8Array;
  /** Replaces the cells. A wrong length, or a colour above `colors`, is a `RangeError`. */
  setCells(cells: ArrayLike<number>): void;
  /** Puts a pattern file in the centre of an empty board, or rejects and leaves the board alone. */
  load(data: string | Uint8Array): Promise<void>;
  /** The board as RLE, which `load` restores. */
  toRLE(): Promise<string>;

  addEventListener<Type extends keyof ImmigrationGameEventMap>(
    type: Type,
    listener: (this: ImmigrationGame, event: ImmigrationGameEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "immigration-game": ImmigrationGame;
  }

  namespace JSX {
    interface IntrinsicElements {
      "immigration-game": ImmigrationGameProps &
        Partial<Record<"id" | "class" | "style" | "title" | "hidden" | "slot" | "key" | "ref" | "children", unknown>>;
    }
  }
}

/** The tag's attributes, and its properties, as JSX takes them. */
export interface ImmigrationGameProps {
  // The attributes are generated into this place.
  paused?: boolean | "";
  controls?: boolean | "";
  idle?: number | string;
  src?: string;
  image?: string;
  onroundend?(event: CustomEvent<RoundEnd>): unknown;
  onerror?(event: ErrorEvent): unknown;
}

declare module "react" {
  // These merge with React's own, and stand in for them in a project without React.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements {
      "immigration-game": ImmigrationGameProps & HTMLAttributes<ImmigrationGame> & RefAttributes<ImmigrationGame>;
    }
  }
}
