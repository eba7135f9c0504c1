// Boards in addresses: from a link, into one, and over to the saver or the arena.
import labBuild from "#wasm/lab";
import { instantiate } from "../../shared/wasm.ts";
import { bindActions } from "../common/dom.ts";
import { boardInAddress, designAddress, LONGEST_LINK, labAddress, saverAddress } from "../common/handover.ts";
import { copyText, toast, toastError } from "../common/toast.ts";
import { toBytes, type Workbench } from "../drawing/workbench.ts";

export function bindLinks(bench: Workbench): void {
  const toSaver = async (): Promise<void> => location.assign(saverAddress(bench.write("short-rle")));
  bindActions({
    "copy-link": () => copyLink(bench).catch(toastError),
    "to-saver": () => toSaver().catch(toastError),
    "to-arena": () => sendToArena(bench).catch(({ message }) => toastError(`The arena cannot take this: ${message}.`)),
  });
  openLinkedBoard(bench);
  addEventListener("hashchange", () => {
    if (boardInAddress() !== null) bench.game.pause();
    openLinkedBoard(bench);
  });
}

/** The selection becomes a design. It may have too many cells, since those can be erased there. */
async function sendToArena(bench: Workbench): Promise<void> {
  const selection = bench.read((engine) => engine.copySelection()) ?? "";
  const colony = (await instantiate(labBuild)).colonyInFile(toBytes(selection));
  if (!colony) throw new Error("no live cells are selected");
  location.assign(designAddress(colony));
}

/** Copies a link with as much of the document as fits, and says what did not. */
async function copyLink(bench: Workbench): Promise<void> {
  const savedWithin = (longest: number): [string, string] => {
    const { file, lacksStart, lacksPresent } = bench.save(longest);
    if (lacksPresent) return [file, " as it was when its run started"];
    return [file, lacksStart ? ", but there was no room for its start" : ""];
  };
  const forms: (() => [rle: string, loss: string])[] = [
    () => savedWithin(LONGEST_LINK),
    () => savedWithin(0),
    () => [bench.write("short-rle"), ", but there was room only for its name, rule and cells"],
  ];
  for (const form of forms) {
    const [rle, loss] = form();
    const link = labAddress(rle);
    if (link.length > LONGEST_LINK) continue;
    copyText(link, `Link copied. The board is inside it${loss}.`);
    return;
  }
  const refusal = `This board is too large for a link, which holds ${LONGEST_LINK} characters. Export it as a file.`;
  toast(refusal, { lasting: true });
}

function openLinkedBoard(bench: Workbench): void {
  const board = boardInAddress();
  // From here on a reload should bring back the work, not the link.
  if (board !== null && bench.open(board)) history.replaceState(null, "", location.pathname + location.search);
}
