// What the parts of an element share: the tag, and the way to its engine.
import type { SettingName, SettingProperties } from "#generated/settings";
import type { ColorResolver, PatternData } from "#wasm/saver";
import type { Engine, EngineHandle, Update } from "../frame-loop/frame-loop.ts";

/** The tag, as its parts see it. */
export type Host = HTMLElement & SettingProperties & { paused: boolean; readonly shadowRoot: ShadowRoot };

/** What the tag's attributes and methods need of the saver or the lab. */
export interface ScriptedEngine extends Engine {
  /** Changes a setting. Empty text means the default. For an unreadable one it gives the fault. */
  set(name: SettingName, text: string, colors: ColorResolver): string | undefined;
  /** A setting as it is in force, which the round or the rule may have decided. */
  setting(name: SettingName): number | string;
  generation(): number;
  /** The live cells of each colour. */
  census(): Uint32Array | Float64Array;
  /** The whole board. */
  pattern(): PatternData;
  /** Replaces every cell, and starts from generation 0. The cells must fit the board and its colours. */
  setCells(cells: Uint8Array): void;
  /** Centres a pattern on an empty board. Gives the settings whose attributes should follow it. */
  load(pattern: PatternData): SettingName[];
  clear(): void;
  /** Fills the board at random, from a seed or else from the next of its own. */
  reseed(seed?: number): void;
  /** Plays one generation of the pure rules. */
  step(): void;
  /** Gives its memory back to its instance. */
  free(): void;
}

/** A runner, as the parts and the pages see it. Its `read` and `change` throw unless it has started. */
export interface RunnerHandle<E> extends EngineHandle<E> {
  readonly host: Host;
  /** Whether it has started, and not failed or left its page since. */
  readonly hasStarted: boolean;
  /** Calls `listener` whenever the engine may have changed, until `signal` ends. */
  onUpdate(listener: (update: Update) => void, signal?: AbortSignal): void;
  /** Calls `listener` after each new picture or generation. */
  onBoardChange(listener: () => void): void;
  /** Adds a style sheet to the tag's shadow root. */
  addStyles(text: string): void;
}
