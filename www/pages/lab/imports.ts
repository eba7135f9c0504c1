// Files that are picked or dropped, and the clipboard.
import { maxBytes } from "#generated/description";
import { bindActions, find, isTyping } from "../common/dom.ts";
import { bindFileInput } from "../common/file-input.ts";
import { lastToast, toast, toastError } from "../common/toast.ts";
import type { Editor } from "../drawing/editor.ts";
import { toBytes, type Workbench } from "../drawing/workbench.ts";
import { isArchive } from "./archive.ts";
import type { SavedBoards } from "./saved.ts";
import { showBoard } from "./show-board.ts";

export function bindImports(bench: Workbench, editor: Editor, saved: SavedBoards): void {
  const open = (content: string | Uint8Array, fallbackName = ""): boolean => {
    bench.game.pause();
    editor.letGo();
    // A file is still on its disk, but pasted text may be nowhere else.
    const isOpen = bench.open(content, { fallbackName, isOwnWork: typeof content === "string" });
    if (isOpen) showBoard();
    return isOpen;
  };
  const openFiles = async (...files: File[]): Promise<void> => {
    const areArchives = await Promise.all(files.map(isArchive));
    for (const archive of files.filter((_, index) => areArchives[index])) await saved.import(archive);
    const [file, ...others] = files.filter((_, index) => !areArchives[index]);
    if (!file) return;
    if (file.size > maxBytes) throw new Error(`Too large: a file may hold ${maxBytes >> 20} MB at most`);
    const isOpen = open(new Uint8Array(await file.arrayBuffer()), file.name.replace(/(\.\w+)+$/, ""));
    if (!others.length) return;
    const leftOut = `The lab opens one file at a time, and left out ${others.map(({ name }) => name).join(", ")}.`;
    toast([isOpen && `Opened ${file.name}.`, lastToast(), leftOut].filter(Boolean).join(" "), { lasting: true });
  };
  const receive = (data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (files.length) openFiles(...files).catch(toastError);
    // What was copied in the lab comes back as a stamp; anything else is a new board.
    else if (text && bench.read((engine) => engine.isCopiedSelection(toBytes(text)))) editor.hold(text);
    else if (text) open(text);
  };

  bindCopyAndCut(editor);
  bindActions({ "open-file": bindFileInput("#pattern-file", openFiles) });
  find(".pasted").addEventListener("submit", (event) => {
    event.preventDefault();
    open(find<HTMLTextAreaElement>("#pasted").value);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) receive(event.clipboardData);
  });
}

/** Has the browser's Copy and Cut take the selection, as RLE. */
function bindCopyAndCut(editor: Editor): void {
  for (const type of ["copy", "cut"] as const) {
    document.addEventListener(type, (event) => {
      const isForText = `${getSelection()}` !== "" && !document.activeElement?.closest(".bench");
      const copied = isTyping(event) || isForText || !editor.selection ? undefined : editor.copy();
      if (!copied) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", copied);
      if (type === "cut") editor.erase();
    });
  }
}
