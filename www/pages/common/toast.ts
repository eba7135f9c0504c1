import { capitalized } from "../../shared/names.ts";
import { create, find } from "./dom.ts";

const SHOWN_MS = 6000;
let timer = 0;

export interface ToastOptions {
  /** Stays until it is dismissed. */
  lasting?: boolean;
  action?: [label: string, run: () => unknown];
}

/** Tells the person something, in the page's one status line. No message clears it. */
export function toast(message: string, { lasting, action }: ToastOptions = {}): void {
  const region = find(".toast");
  region.replaceChildren();
  if (!message) return;
  const button = (label: string, run?: () => unknown): HTMLElement => {
    const onclick = (): void => {
      region.replaceChildren();
      run?.();
    };
    return create("button", { type: "button", onclick }, label);
  };
  region.append(create("p", {}, message));
  if (action) region.append(button(...action));
  if (lasting || action) region.append(button("Dismiss"));
  clearTimeout(timer);
  if (!lasting && !action) timer = window.setTimeout(() => region.replaceChildren(), SHOWN_MS);
}

/** The message on show, for one that takes its place to include. */
export function lastToast(): string {
  return find(".toast").querySelector("p")?.textContent ?? "";
}

export function toastError(error: unknown): void {
  const message = error instanceof Error ? error.message : `${error}`;
  toast(capitalized(message), { lasting: true });
}

/** Copies text and says so. Where the clipboard is closed, it shows the text to copy by hand. */
export async function copyText(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast(`Copy this by hand: ${text}`, { lasting: true });
  }
}
