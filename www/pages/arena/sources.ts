// What is pasted, dropped or picked, as the sources that Rust reads entries from.
import { arena, maxBytes } from "#generated/description";
import type { Source } from "#wasm/lab";
import { bindActions, find } from "../common/dom.ts";
import { bindFileInput } from "../common/file-input.ts";
import { toastError } from "../common/toast.ts";
import { toBytes } from "../drawing/workbench.ts";

export function textSource(text: string): Source {
  return { name: "", bytes: toBytes(text) };
}

/** `entries` are as they stand in an address. */
export function linkSource(entries: string): Source {
  return textSource(`#${entries}`);
}

/** Hands over what comes to the page while a section is shown. The section has a file input, and a button for it. */
export function bindSources(section: HTMLElement, onSources: (sources: Source[]) => void): void {
  const onFiles = async (...files: File[]): Promise<void> => {
    if (files.length > arena.mostEntries)
      throw new Error(`Too many files: the most is ${arena.mostEntries}, so none was added.`);
    onSources(await Promise.all(files.map(fileSource)));
  };
  const receive = async (data: DataTransfer): Promise<void> => {
    const text = textOf(data);
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...data.files].filter(({ type }) => !text || !type.startsWith("image/"));
    if (files.length) await onFiles(...files);
    else if (text.trim()) onSources([textSource(text)]);
  };
  const input = find<HTMLInputElement>("[type=file]", section);
  bindActions({ "open-files": bindFileInput(`#${input.id}`, onFiles) }, section);
  addEventListener("dragover", (event) => section.hidden || event.preventDefault());
  const onTransfer = (event: Event, data: DataTransfer | null): void => {
    const isForField = event.target instanceof HTMLInputElement && !data?.files.length;
    if (section.hidden || isForField || !data) return;
    event.preventDefault();
    receive(data).catch(toastError);
  };
  addEventListener("drop", (event) => onTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => onTransfer(event, event.clipboardData));
}

/** Only a little past the limit is read, which is enough to be refused. A folder reads as an empty file. */
async function fileSource(file: File): Promise<Source> {
  const content = await file
    .slice(0, maxBytes + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return { name: file.name, bytes: new Uint8Array(content) };
}

/** Mail and chat show some links as other words, or shortened. Only their HTML then has the address. */
function textOf(data: DataTransfer): string {
  let text = data.getData("text/plain");
  for (const [, address, shown] of data
    .getData("text/html")
    .matchAll(/href="([^"]*entry(?:=|%3D)[^"]*)"[^>]*>([^<]*)/g)) {
    if (text.includes(address.replaceAll("&amp;", "&"))) continue;
    text = `${shown.includes("entry=") ? text.replace(shown, "") : text}\n${address}`;
  }
  return text;
}
