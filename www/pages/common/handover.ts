// Carries a board from one page to another, within one tab.
import { replaceAddress } from "./link.ts";

const KEY = "immigration-game.handover";
const PARAMETER = "board";
/** Mail and chat programs cut longer links. */
export const LONGEST_LINK = 8000;

export function boardFragment(file: string): string {
  return `#${PARAMETER}=${encodeURIComponent(file)}`;
}

/** The saver's address, with the board in it if it is small, and otherwise in this tab's storage. */
export function saverAddress(rle: string): string {
  const inLink = `./${boardFragment(rle)}`;
  if (inLink.length <= LONGEST_LINK) return inLink;
  try {
    sessionStorage.setItem(KEY, rle);
  } catch {
    throw new Error("This board is too large to send to the saver, or the browser's storage is blocked.");
  }
  return `./#${PARAMETER}`;
}

/** The board that the address carries or points to, as a pattern file. */
export function boardInAddress(): string | null {
  // A link that was cut short may end in part of an escape.
  const board = new URLSearchParams(location.hash.slice(1).replace(/%\w?$/, "")).get(PARAMETER);
  return board === "" ? sessionStorage.getItem(KEY) : board;
}

export function hasBoardInAddress(): boolean {
  return location.hash.startsWith(`#${PARAMETER}`);
}

/** So that a reload does not bring back a board that the viewer has left. */
export function dropBoardFromAddress(): void {
  if (hasBoardInAddress()) replaceAddress(location.pathname + location.search);
}

export function labAddress(rle: string): string {
  return new URL(`lab.html${boardFragment(rle)}`, location.href).href;
}

/** The address that opens a colony as a new design. */
export function designAddress(colony: string): string {
  return `arena.html#design=${encodeURIComponent(colony)}`;
}
