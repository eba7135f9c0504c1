// Plays matches, so that the page never has to wait for one.
import { expose } from "comlink";
import labBuild, { type Score } from "#wasm/lab";
import { instantiate } from "../../shared/wasm.ts";

const rules = instantiate(labBuild);
const player = {
  playMatch: async (first: string, second: string): Promise<Uint16Array> => (await rules).playMatch(first, second),
  scoreOf: async (first: string, second: string): Promise<Score> => (await rules).scoreOf(first, second),
};

export type MatchPlayer = typeof player;

expose(player);
