// The sheet that Download opens: a file and a few steps for each system, with the visitor's own first.
import { copyField, find, findAll, setText } from "../common/dom.ts";
import { linkTo } from "../common/link.ts";
import { SHARED } from "../common/page-settings.ts";
import type { Preview } from "../preview/choices.ts";

/** By what their browsers call themselves. A phone's owner most likely has Windows elsewhere. */
const SYSTEMS = { linux: /X11/, mac: /Mac/, windows: /./ };

/** Gives a function that opens it. */
export function bindDownloadDialog({ settings }: Preview): () => void {
  const dialog = find<HTMLDialogElement>("dialog.download");
  const [system] = Object.entries(SYSTEMS).find(([, pattern]) => pattern.test(navigator.userAgent)) ?? [];
  const own = dialog.querySelector<HTMLDetailsElement>(`[data-system="${system}"]`);
  own?.parentElement?.prepend(own);
  own?.setAttribute("open", "");

  const rows = findAll(".copy-row", dialog).map(
    (row) => [find<HTMLInputElement>("input", row), find("button", row)] as const,
  );
  for (const [field, button] of rows) button.addEventListener("click", () => copyField(field, button));
  return () => {
    const chosen = settings.allInForce(SHARED.filter((name) => settings.asked(name)));
    const link = linkTo(`?${new URLSearchParams(chosen)}`);
    for (const [field, button] of rows) {
      field.value = `${field.dataset.text}`.replace("LINK", () => link);
      setText(button, "Copy");
    }
    dialog.showModal();
  };
}
