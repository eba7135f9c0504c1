// Pattern files. Their wasm is fetched on first use.
import { maxBytes } from "#generated/description";
import filesBuild, { type PatternData, type PatternFile } from "#wasm/files";
import { instantiate, isTrap } from "../shared/wasm.ts";

type Files = Awaited<ReturnType<typeof filesBuild.instantiate>>;

/** Files that come together share an instance. It is dropped this long after the last, with all its memory. */
const KEPT_MS = 500;
let shared: Promise<Files> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Reads a text, an array or a download. */
export async function readFile(data: unknown): Promise<PatternFile> {
  const [bytes] = await Promise.all([toBytes(data), sharedInstance()]);
  return withFiles(({ readPattern }) => readPattern(bytes));
}

export function writeFile(pattern: PatternData): Promise<string> {
  return withFiles(({ writeRle }) => writeRle(pattern));
}

function drop(): void {
  shared = undefined;
}

async function sharedInstance(): Promise<Files> {
  shared ??= instantiate(filesBuild);
  shared.catch(drop);
  const files = await shared;
  clearTimeout(timer);
  timer = setTimeout(drop, KEPT_MS);
  return files;
}

async function withFiles<Result>(action: (files: Files) => Result): Promise<Result> {
  const files = await sharedInstance();
  try {
    return action(files);
  } catch (error) {
    if (isTrap(error)) drop();
    throw error;
  }
}

/** Only a little past the limit is ever read, which is enough for the reader to refuse it. */
export async function toBytes(data: unknown): Promise<Uint8Array> {
  if (typeof data === "string") return new TextEncoder().encode(data.slice(0, maxBytes + 1));
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, Math.min(data.byteLength, maxBytes + 1));
  }
  if (!(data instanceof Response)) throw new TypeError("Expected a pattern as a string or a Uint8Array.");
  const reader = data.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let length = 0; reader && length <= maxBytes; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
