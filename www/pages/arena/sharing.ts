// The dialog that gives a link, its QR code and a file.

import type { Entry } from "#wasm/lab";
import { copyField, download, find, findAction, setText } from "../common/dom.ts";
import { LONGEST_LINK } from "../common/handover.ts";
import { PAGE } from "./address.ts";
import { qrCode } from "./parts.ts";
import type { Rules } from "./rules.ts";

/** A longer link makes a code too fine for a phone to read off another's screen. */
const LONGEST_IN_CODE = 1200;

export interface Shared {
  title: string;
  /** What the link does. */
  about: string;
  link: string;
  file: { label: string; name: string; content: string };
}

/** The file that goes with the link of a tournament, or of its result. */
export function tournamentFile(rules: Rules, entries: Entry[]): Shared["file"] {
  return { label: "Save the file", name: "tournament.txt", content: rules.entriesFile(entries, PAGE) };
}

export function share({ title, about, link, file }: Shared): void {
  const dialog = find<HTMLDialogElement>("dialog.share");
  const field = find<HTMLInputElement>("input", dialog);
  const [copy, send, save] = ["copy", "send", "save"].map((name) => findAction(name, dialog));
  setText(find("h2", dialog), title);
  setText(
    find(".note", dialog),
    about + (link.length > LONGEST_LINK ? " Mail and chat may cut so long a link, so send the file." : ""),
  );
  find(".qr-code", dialog).replaceChildren(link.length <= LONGEST_IN_CODE ? qrCode(link) : "");
  field.value = link;
  setText(copy, "Copy link");
  copy.onclick = () => copyField(field, copy);
  send.hidden = !navigator.share;
  // It rejects when the system's sheet is dismissed, and the link is then still here to copy.
  send.onclick = () => navigator.share({ url: link }).catch(() => {});
  setText(save, file.label);
  save.onclick = () => download(file.name, file.content, "application/octet-stream");
  dialog.showModal();
  copy.focus();
}
