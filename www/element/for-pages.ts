// All that this project's own pages may ask of an element, beyond its public interface. The package
// does not export it, and the linter lets the pages import nothing else from this folder.
import type { SettingProperties } from "#generated/settings";
import pagesBuild, { type CssInks, type SaverEngine } from "#wasm/pages";
import { randomSeed } from "../shared/random.ts";
import { instantiate } from "../shared/wasm.ts";
import type { Engine } from "./engine.ts";
import { setEngineSource } from "./engine-source.ts";
import type { ImmigrationGame } from "./immigration-game.d.ts";
import { type EngineHandle, runnerOf, runners, unattended } from "./runner.ts";

export { presentRounds } from "./audience/venue.ts";
export { cssColors } from "./css-colors.ts";
export { defineElement } from "./element.ts";
export type { EngineHandle } from "./runner.ts";
export { paintFilmFrame, paintStill } from "./stills.ts";

/** The element, as other people's pages have it too. */
export type Game = ImmigrationGame & SettingProperties;

/** A saver in an instance of its own, so that its memory and its faults are its own too. */
export async function startSaver(): Promise<SaverEngine> {
  const { SaverEngine } = await instantiate(pagesBuild);
  return new SaverEngine(randomSeed());
}

/** Has an element run an engine of the page's choice. Call it before `defineElement`. */
export function supplyEngine<Own extends Engine>(game: HTMLElement, start: () => Promise<Own>): EngineHandle<Own> {
  let engine: Own;
  setEngineSource(game, async () => {
    engine = await start();
    return engine;
  });
  return {
    read: (action) => runnerOf(game).read(() => action(engine)),
    change: (action) => runnerOf(game).change(() => action(engine)),
  };
}

/** Keeps an element running for screensaver hosts, which may call it hidden, or ask for less motion. */
export function runUnattended(game: HTMLElement): void {
  unattended.add(game);
}

/** Whether it has started, and not failed since. */
export function hasBoard(game: HTMLElement): boolean {
  return runners.has(game);
}

/** Calls `listener` after each new picture or generation. Gives a function that stops that. */
export function onBoardChange(game: HTMLElement, listener: () => void): () => void {
  const { boardListeners } = runnerOf(game);
  boardListeners.add(listener);
  return () => boardListeners.delete(listener);
}

/** Whether the flash guard is blending generations. */
export function isGuarded(game: HTMLElement): boolean {
  return runnerOf(game).read((engine) => engine.isGuarded());
}

export function inksOf(game: HTMLElement): CssInks {
  return runnerOf(game).read((engine) => engine.inks());
}

/** What can take the focus over the board: the teams of the scoreboard, and a player's aim. */
export function controlsOf(game: HTMLElement): HTMLElement[] {
  return [...(game.shadowRoot?.querySelectorAll<HTMLElement>(".aim, .team-name") ?? [])];
}
