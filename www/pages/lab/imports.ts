// Files that are picked or dropped, and the clipboard.
import { maxBytes } from "#generated/description";
import { bindActions, find, isTyping } from "../common/dom.ts";
import { bindFileInput } from "../common/file-input.ts";
import { toastError } from "../common/toast.ts";
import type { Editor } from "../drawing/editor.ts";
import { toBytes, type Workbench } from "../drawing/workbench.ts";
import { showBoard } from "./show-board.ts";

export function bindImports(bench: Workbench, editor: Editor): void {
  const open = (content: string | Uint8Array, fallbackName = ""): void => {
    editor.letGo();
    // A file is still on its disk, but pasted text may be nowhere else.
    if (bench.open(content, { fallbackName, isOwnWork: typeof content === "string" })) showBoard();
  };
  const openFile = async (file: File): Promise<void> => {
    if (file.size > maxBytes) throw new Error(`Too large: a file may hold ${maxBytes >> 20} MB at most`);
    open(new Uint8Array(await file.arrayBuffer()), file.name.replace(/(\.\w+)+$/, ""));
  };
  const receive = (data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain");
    if (file) openFile(file).catch(toastError);
    // What was copied in the lab comes back as a stamp; anything else is a new board.
    else if (text && bench.read((engine) => engine.isCopiedSelection(toBytes(text)))) editor.hold(text);
    else if (text) open(text);
  };

  bindCopyAndCut(editor);
  bindActions({ "open-file": bindFileInput("#pattern-file", openFile) });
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
      if (isTyping(event) || !editor.selection || `${getSelection()}`) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", editor.copy());
      if (type === "cut") editor.erase();
    });
  }
}
