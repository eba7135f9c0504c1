// Fetched on the first `load`, `src` or `toRLE`. It imports no code from the element, which
// passes what it needs, so that the element stays one file.
import filesBuild, { type boardToRle, type PatternFile } from "#wasm/files";
import type { ImmigrationGame } from "./element.ts";
import type { Player } from "./player.ts";
import type { instantiate } from "./wasm.ts";

/** Each file gets an instance of its own, so that a large one leaves no memory behind. */
export async function read(data: unknown, start: typeof instantiate): Promise<PatternFile> {
  const { PatternFile } = await start(filesBuild);
  return new PatternFile(await toBytes(data, PatternFile.maxBytes()));
}

/** The bytes of a text, an array or a download. Only a little past `limit` is ever read. */
async function toBytes(data: unknown, limit: number): Promise<Uint8Array> {
  if (typeof data === "string") return new TextEncoder().encode(data.slice(0, limit + 1));
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, Math.min(data.byteLength, limit + 1));
  }
  if (!(data instanceof Response)) throw new TypeError("Expected a pattern as a string or a Uint8Array.");
  const reader = data.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let length = 0; reader && length <= limit; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Adopts what the file states, and puts its cells in the centre of an empty board. */
export function place(pattern: PatternFile, game: ImmigrationGame, player: Player): void {
  player.change((engine) => engine.reserve(1, 1));
  const [columns, rows] = pattern.boardFor(game.columns, game.rows);
  const grows = columns !== game.columns || rows !== game.rows;
  game.rule = pattern.rule();
  game.colors = pattern.colors() || game.colors;
  game.edges = pattern.edges() ?? game.edges;
  if (pattern.edges() || (grows && (game.hasAttribute("columns") || game.hasAttribute("rows")))) {
    Object.assign(game, { columns, rows });
  }
  player.change((engine) => {
    if (grows) engine.reserve(columns, rows);
    engine.put(pattern.cells(), pattern.width());
  });
  for (const note of pattern.notes()) console.warn(`immigration-game: ${note}`);
  pattern.free();
}

export async function toRLE(start: typeof instantiate, ...board: Parameters<typeof boardToRle>): Promise<string> {
  return (await start(filesBuild)).boardToRle(...board);
}
