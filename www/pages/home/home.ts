import { bindActions, findAll } from "../common/dom.ts";
import { boardInAddress } from "../common/handover.ts";
import { keepOffline } from "../common/offline.ts";
import { Store } from "../common/store.ts";
import { toastError } from "../common/toast.ts";
import type { Preview } from "../preview/choices.ts";
import { startPreview } from "../preview/preview.ts";
import { bindDownloadDialog } from "./download-dialog.ts";
import { saveFile, savePackage } from "./downloads.ts";
import { bindEmbedDialog } from "./embed-dialog.ts";
import { startExplainer } from "./explainer.ts";
import { copyLink, shareLink } from "./sharing.ts";

async function playSentBoard({ choices }: Preview): Promise<void> {
  const file = boardInAddress();
  if (file === null) return;
  await choices.rounds.playSent(file);
  choices.beginLinkVisit();
}

function bindPage(preview: Preview): void {
  playSentBoard(preview).catch(toastError);
  bindActions({
    embed: bindEmbedDialog(preview),
    download: bindDownloadDialog(preview),
    file: () => saveFile(preview).catch(toastError),
    package: () => savePackage(preview).catch(toastError),
    "copy-link": () => copyLink(preview),
    share: () => shareLink(preview),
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
  bindActions({ embed: explain, download: explain, share: explain });
}

startPreview({ store: new Store() }).then(bindPage, bindFailure);
