import type { SettingName } from "#generated/settings";
import type { Chart, ColorResolver, CssInks, PatternData, Playback, Renderer, RoundEnd, Standing } from "#wasm/saver";

/**
 * What runs an element's board: the saver, or the lab. A plain `Error` from it is a refusal, which
 * leaves its board as it was. Any other is a trap, after which it must not be called again.
 */
export interface Engine {
  /** Changes a setting. Empty text means the default. For an unreadable one it gives the fault. */
  set(name: SettingName, text: string, colors: ColorResolver): string | undefined;
  /** A setting as it is in force, which the round or the rule may have decided. */
  setting(name: SettingName): number | string;
  /** In device pixels, with their ratio to CSS pixels. There is no board until the first call. */
  setScreen(width: number, height: number, ratio: number): void;

  generation(): number;
  /** The live cells of each colour. */
  census(): Uint32Array;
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
  /** Plays one generation under the referee. A round that ends stays on the board until `skipFade`. */
  advance(): RoundEnd | undefined;
  /** Plays the generations that fall due in some milliseconds. */
  tick(elapsedMs: number): RoundEnd | undefined;
  /** Begins the next round at once if this one is over. An engine without rounds has no fade. */
  skipFade?(): void;
  /** How long it is until `tick` has a generation to play. */
  msToNextGeneration(): number;

  inks(): CssInks;
  /** Says what becomes of the pictures, and whether the viewer has asked for less motion. */
  setPlayback(playback: Playback, reducesMotion: boolean): void;
  /** Gives the picture to a renderer if a new one is due and safe to show at this time, and says whether it did. */
  draw(renderer: Renderer, nowMs: number): boolean;
  /** Whether the flash guard is blending generations. It then has pictures to draw, even while paused. */
  isGuarded(): boolean;
  /** Makes one due at once, though nothing has changed. */
  requestPicture(): void;
  /** How long it is until one is due. It is infinite while nothing changes. */
  msToNextPicture(): number;
  /** Whether pictures have been coming too slowly for smooth motion. */
  isLagging(): boolean;

  /** Gives its memory back to its instance. */
  free(): void;
}

/** What an engine has besides, if it plays rounds. The lab's does not. */
export interface Contest {
  standing(): Standing;
  /** Gives every round a finale, and not only those with `scoreboard`. */
  setPresented(isPresented: boolean): void;
  /** The shares of this round so far. */
  chart(): Chart;
  /** Gives the finale's map to a renderer if a new picture is due, and says how far it has come, from 0 to 1. */
  drawReplay(width: number, height: number, ratio: number, renderer: Renderer): number;
  /** Lands settlers at or near a cell of the board, and says whether there was room. */
  launch(x: number, y: number, color: number): boolean;
  /** The same, for the cell under a device pixel of the element. */
  launchAtPixel(left: number, top: number, color: number): boolean;
  /**
   * Gives the rounds a picture to open with, in rows of RGBA. A cell should stand for at most `coarsest`
   * pixels across. It says whether the picture has any ink, and without that the rounds open as usual.
   */
  setStencil(pixels: Uint8Array, width: number, coarsest: number): boolean;
  /** Says that the clock's minute has turned. A round that is under way then ends, as at its limit. */
  callTime(): void;
  /** Plays a new round far enough to make a good still picture. */
  develop(): void;
}

export function hasContest(engine: Engine): engine is Engine & Contest {
  return "standing" in engine;
}
