// Boards in addresses: from a link, into one, and over to the saver.
import { bindActions } from "../common/dom.ts";
import { boardInAddress, labAddress, saverAddress } from "../common/handover.ts";
import { copyText, toast, toastError } from "../common/toast.ts";
import type { Workbench } from "./workbench.ts";

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 8000;

export function bindLinks(bench: Workbench): void {
  const toSaver = async (): Promise<void> => location.assign(saverAddress(bench.write("short-rle"), LONGEST_LINK));
  bindActions({ "copy-link": () => copyLink(bench), "to-saver": () => toSaver().catch(toastError) });
  openLinkedBoard(bench);
  addEventListener("hashchange", () => openLinkedBoard(bench));
}

function copyLink(bench: Workbench): void {
  const whole = bench.save(LONGEST_LINK);
  const { rle, lacksStart } = labAddress(whole.rle).length <= LONGEST_LINK ? whole : bench.save(0);
  const link = labAddress(rle);
  const inside = lacksStart
    ? "The board is inside it, but there was no room for its start."
    : "The board is inside it.";
  const refusal = `This board is too large for a link, which holds ${LONGEST_LINK} characters. Export it as RLE.`;
  if (link.length <= LONGEST_LINK) copyText(link, `Link copied. ${inside}`);
  else toast(refusal, { lasting: true });
}

function openLinkedBoard(bench: Workbench): void {
  const board = boardInAddress();
  // From here on a reload should bring back the work, not the link.
  if (board !== null && bench.open(board)) history.replaceState(null, "", location.pathname + location.search);
}
