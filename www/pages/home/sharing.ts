// A link to the round on show, for the clipboard or the system's own sheet.
import { boardFragment, LONGEST_LINK } from "../common/handover.ts";
import { linkTo } from "../common/link.ts";
import { copyText, toast } from "../common/toast.ts";
import type { Preview } from "../preview/choices.ts";

/** It comes with what can be said of it. */
function linkToRound({ saver, choices }: Preview): [link: string, promise: string] {
  const [origin, { sentFile }] = [saver.read((engine) => engine.origin()), choices.rounds];
  const link = linkTo(`?${origin.link}`);
  if (!origin.isLaidOut) return [link, origin.promise];
  const withBoard = sentFile && link + boardFragment(sentFile);
  if (withBoard && withBoard.length <= LONGEST_LINK) return [withBoard, origin.promise];
  return [link, `It has only the settings, as this board ${withBoard ? "is too large for a link" : "has no seed"}.`];
}

export function copyLink(preview: Preview): Promise<void> {
  return copy(...linkToRound(preview));
}

/** Where the system has no sheet, or refuses it, the link is copied. */
export async function shareLink(preview: Preview): Promise<void> {
  const [url, promise] = linkToRound(preview);
  try {
    await navigator.share({ title: document.title, url });
    toast(`Link shared. ${promise}`);
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) await copy(url, promise);
  }
}

function copy(link: string, promise: string): Promise<void> {
  return copyText(link, `Link copied. ${promise}`);
}
