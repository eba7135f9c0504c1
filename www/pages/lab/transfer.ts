// Boards coming in and going out: files, the clipboard and links.
import { maxBytes } from "#generated/description";
import { compose, toPng, withUnseenGame } from "../common/capture.ts";
import { bindActions, download, find, findAll, isTyping } from "../common/dom.ts";
import { labAddress, saverAddress } from "../common/handover.ts";
import { copyText, toast, toastError } from "../common/toast.ts";
import type { Editor } from "./editor.ts";
import { showBoard } from "./library.ts";
import type { Workbench } from "./workbench.ts";

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 8000;
const EXTENSIONS: Record<string, string> = { rle: "rle", colorless: "rle", cells: "cells", csv: "csv" };
const PNG_SIDE = 2048;
const PNG_LARGEST_CELL = 24;

export function fileName(name: string, extension: string): string {
  return `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "board"
  }.${extension}`;
}

/** Calls `onFile` with each file that a person picks in a hidden input. Gives a function that asks for one. */
export function bindFileInput(selector: string, onFile: (file: File) => Promise<void>): () => void {
  const input = find<HTMLInputElement>(selector);
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) onFile(file).catch(toastError);
    // Or picking the same file again would do nothing.
    input.value = "";
  });
  return () => input.click();
}

export function bindImports(bench: Workbench, editor: Editor): void {
  const open = (content: string | Uint8Array, fallbackName = ""): void => {
    if (!bench.open(content)) return;
    bench.name ||= fallbackName;
    editor.letGo();
    showBoard();
  };
  const openFile = async (file: File): Promise<void> => {
    if (file.size > maxBytes) throw new Error(`Too large: a file may hold ${maxBytes >> 20} MB at most`);
    open(new Uint8Array(await file.arrayBuffer()), file.name.replace(/(\.\w+)+$/, ""));
  };
  const receive = (data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain");
    if (file) openFile(file).catch(toastError);
    // What was copied here comes back as a stamp; anything else is a new board.
    else if (text && text.replaceAll("\r", "") === editor.copied) editor.hold(text);
    else if (text) open(text);
  };

  bindActions({ "open-file": bindFileInput("#pattern-file", openFile) });
  find(".pasted").addEventListener("submit", (event) => {
    event.preventDefault();
    open(find<HTMLTextAreaElement>("#pasted").value);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) receive(event.clipboardData);
  });
  for (const type of ["copy", "cut"] as const) {
    document.addEventListener(type, (event) => {
      if (isTyping(event) || !editor.selection || `${getSelection()}`) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", editor.copy());
      if (type === "cut") editor.erase();
    });
  }
}

export function bindExports(bench: Workbench): void {
  for (const button of findAll("[data-export]")) {
    const format = button.dataset.export as string;
    button.addEventListener("click", () => {
      // Golly finds a rule by its file's name.
      const name = format === "rule" ? `${bench.write("rule-name")}.rule` : fileName(bench.name, EXTENSIONS[format]);
      download(name, bench.write(format), "application/octet-stream");
    });
  }
  const copyLink = (): void => {
    const link = labAddress(bench.write("short"));
    if (link.length <= LONGEST_LINK) copyText(link, "Link copied. The board is inside it.");
    else
      toast(`This board is too large for a link, which holds ${LONGEST_LINK} characters. Export it as RLE.`, {
        lasting: true,
      });
  };
  const toSaver = async (): Promise<void> => location.assign(saverAddress(bench.write("short"), LONGEST_LINK));
  bindActions({
    png: () => exportPng(bench).catch(toastError),
    "copy-link": copyLink,
    "to-saver": () => toSaver().catch(toastError),
  });
}

/** The whole board, whatever part of it is in view. */
function exportPng({ game, name }: Workbench): Promise<void> {
  const { columns, rows, colors, palette } = game;
  const cell = Math.min(Math.max(Math.floor(PNG_SIDE / Math.max(columns, rows)), 1), PNG_LARGEST_CELL);
  const values = {
    columns: `${columns}`,
    rows: `${rows}`,
    colors: `${colors}`,
    palette,
    territory: "off",
    afterglow: "off",
  };
  return withUnseenGame(values, [columns * cell, rows * cell], async (copy) => {
    copy.setCells(game.getCells());
    // It draws when the calls that change it have finished.
    await Promise.resolve();
    download(fileName(name, "png"), await toPng(compose(copy)), "image/png");
  });
}
