// The file of "Export all" and "Import".
import { type Draft, isBoard, VERSION } from "./database.ts";

const FORMAT = "immigration-game-boards";
const NO_ARCHIVE = 'This is no file of saved boards. For a pattern, use "Open a file".';
/** A file is read as one string, and Chromium's strings end at 512 MB. */
export const MAX_ARCHIVE_BYTES = 480 << 20;

/** The boards in as few files as the limit allows. */
export function writeArchives(boards: Draft[]): Blob[] {
  const [head, tail] = [`{ "format": "${FORMAT}", "version": ${VERSION}, "boards": [`, "\n] }\n"];
  const files = [new Blob([head])];
  for (const { version, id, name, saved, rle } of boards) {
    const entry = new Blob(["\n", JSON.stringify({ version, id, name, saved, rle })]);
    const last = files[files.length - 1];
    if (last.size + entry.size + tail.length >= MAX_ARCHIVE_BYTES) files.push(new Blob([head, entry]));
    else files[files.length - 1] = new Blob([last, last.size > head.length ? "," : "", entry]);
  }
  return files.map((file) => new Blob([file, tail]));
}

/** Whether a file starts as one of these does. */
export async function isArchive(file: Blob): Promise<boolean> {
  const start = await textOf(file.slice(0, 256)).catch(() => "");
  return /^\s*\{/.test(start) && start.replaceAll("\0", "").includes(FORMAT);
}

/** All of the boards, or an error that says what is wrong. */
export async function readArchive(file: Blob): Promise<Draft[]> {
  const text = await textOf(file);
  let archive: { format?: unknown; version?: unknown; boards?: unknown } | null;
  try {
    archive = JSON.parse(text.replaceAll("\0", ""));
  } catch {
    throw new Error(text.includes(FORMAT) ? "This file of saved boards is damaged or cut short." : NO_ARCHIVE);
  }
  if (archive?.format !== FORMAT) throw new Error(NO_ARCHIVE);
  if (Number(archive.version) > VERSION)
    throw new Error("A newer release wrote this file. Reload the page, and try again.");
  if (!Array.isArray(archive.boards)) throw new Error("The file has no list of boards.");
  return archive.boards.map((board, index) => {
    if (!isBoard(board)) throw new Error(`Board ${index + 1} of the file is incomplete, so nothing was imported.`);
    return { version: VERSION, id: board.id, name: board.name, saved: board.saved, rle: board.rle };
  });
}

/** An editor may have saved it again with a byte order mark, which this heeds and `Blob.text` does not. */
function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
