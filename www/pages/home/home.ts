import { bindActions, findAll } from "../common/dom.ts";
import { boardFragment, boardInAddress, LONGEST_LINK } from "../common/handover.ts";
import { linkTo } from "../common/link.ts";
import { keepOffline } from "../common/offline.ts";
import { Store } from "../common/store.ts";
import { copyText, toastError } from "../common/toast.ts";
import type { Preview } from "../preview/choices.ts";
import { startPreview } from "../preview/preview.ts";
import { saveFile, savePackage } from "./downloads.ts";
import { bindEmbedDialog } from "./embed-dialog.ts";
import { startExplainer } from "./explainer.ts";

async function playSentBoard({ choices }: Preview): Promise<void> {
  const file = boardInAddress();
  if (file === null) return;
  await choices.rounds.playSent(file);
  choices.beginLinkVisit();
}

/** Copies a link to the round on show, and says what it will do. */
function copyLink({ saver, choices }: Preview): Promise<void> {
  const [origin, { sentFile }] = [saver.read((engine) => engine.origin()), choices.rounds];
  const link = linkTo(`?${origin.link}`);
  const copy = (text: string, promise: string): Promise<void> => copyText(text, `Link copied. ${promise}`);
  if (!origin.isLaidOut) return copy(link, origin.promise);
  const withBoard = sentFile && link + boardFragment(sentFile);
  if (withBoard && withBoard.length <= LONGEST_LINK) return copy(withBoard, origin.promise);
  return copy(
    link,
    `It has only the settings, as this board ${withBoard ? "is too large for a link" : "has no seed"}.`,
  );
}

function bindPage(preview: Preview): void {
  playSentBoard(preview).catch(toastError);
  bindActions({
    embed: bindEmbedDialog(preview),
    download: () => saveFile(preview).catch(toastError),
    package: () => savePackage(preview).catch(toastError),
    "copy-link": () => copyLink(preview),
  });
  keepOffline();

  // The figures cost nothing until someone scrolls to them.
  const reader = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    reader.disconnect();
    startExplainer().catch(toastError);
  });
  for (const section of findAll(".article > section")) reader.observe(section);
}

/** The buttons that need the board then say why they cannot work. */
function bindFailure(error: Error): void {
  const explain = (): void => toastError(error);
  bindActions({ embed: explain, download: explain, package: explain });
}

startPreview({ store: new Store() }).then(bindPage, bindFailure);
