// All that this project's own pages may use of the element, beyond its public interface. The package
// does not export it, and the linter lets the pages import nothing else from this folder.
import type { SettingProperties } from "#generated/settings";
import type { ScriptedEngine } from "./engine.ts";
import type { ImmigrationGame } from "./immigration-game.d.ts";
import type { Runner } from "./runner.ts";

export { cssColors } from "./css-colors.ts";
export { defineElement } from "./element.ts";
export type { RunnerHandle } from "./engine.ts";
export { toBytes as fileBytes } from "./files.ts";
export { soleLease } from "./instances.ts";
export { Runner } from "./runner.ts";
export { type SaverOptions, SaverRunner } from "./saver-runner.ts";
export type { Place } from "./scoreboard/aim.ts";
export { forEngine, pixelsOf, scratchCanvas } from "./stencil/drawing.ts";

/** The element. A page may give it a `runner` of its own, before it is defined or put in the page. */
export type Game = ImmigrationGame & SettingProperties & { runner: Runner<ScriptedEngine> };
