import { isTyping } from "../common/dom.ts";
import type { Editor } from "./editor.ts";

/** Has the browser's Copy and Cut take the selection, as RLE. */
export function bindCopyAndCut(editor: Editor): void {
  for (const type of ["copy", "cut"] as const) {
    document.addEventListener(type, (event) => {
      if (isTyping(event) || !editor.selection || `${getSelection()}`) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", editor.copy());
      if (type === "cut") editor.erase();
    });
  }
}
