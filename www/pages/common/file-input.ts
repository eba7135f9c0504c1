import { find } from "./dom.ts";
import { toastError } from "./toast.ts";

/** Calls `onFiles` with what a person picks in a hidden input. Gives a function that asks them to. */
export function bindFileInput(selector: string, onFiles: (...files: File[]) => Promise<void>): () => void {
  const input = find<HTMLInputElement>(selector);
  input.addEventListener("change", () => {
    if (input.files?.length) onFiles(...input.files).catch(toastError);
    // Or picking the same file again would do nothing.
    input.value = "";
  });
  return () => input.click();
}
