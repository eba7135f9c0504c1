import { find } from "../common/dom.ts";
import { toastError } from "../common/toast.ts";

/** Calls `onFile` with each file that a person picks in a hidden input. Gives a function that asks for one. */
export function bindFileInput(selector: string, onFile: (file: File) => Promise<void>): () => void {
  const input = find<HTMLInputElement>(selector);
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) onFile(file).catch(toastError);
    // Or picking the same file again would do nothing.
    input.value = "";
  });
  return () => input.click();
}
