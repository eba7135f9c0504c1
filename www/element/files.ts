// Pattern files. Their wasm is fetched on first use, and each file gets an instance of its own, so
// that a large one leaves no memory behind.
import { maxBytes } from "#generated/description";
import filesBuild, { type PatternData, type PatternFile } from "#wasm/files";
import { instantiate } from "../shared/wasm.ts";

/** Reads a text, an array or a download. */
export async function readFile(data: unknown): Promise<PatternFile> {
  const [bytes, { readPattern }] = await Promise.all([toBytes(data), instantiate(filesBuild)]);
  return readPattern(bytes);
}

export async function writeFile(pattern: PatternData): Promise<string> {
  return (await instantiate(filesBuild)).writeRle(pattern);
}

/** Only a little past the limit is ever read, which is enough for the reader to refuse it. */
async function toBytes(data: unknown): Promise<Uint8Array> {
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
