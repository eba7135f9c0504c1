// Boards going out as files.

import type { SettingName } from "#generated/settings";
import type { FileFormat } from "#wasm/lab";
import { cssColors } from "../../element/for-pages.ts";
import { toPicture } from "../common/capture.ts";
import { bindActions, download, fileName, findAll } from "../common/dom.ts";
import { startEngine } from "../common/saver.ts";
import { copyText, toast, toastError } from "../common/toast.ts";
import type { Workbench } from "../drawing/workbench.ts";
import type { Draft } from "./database.ts";

const EXTENSIONS: Record<FileFormat, string> = {
  rle: "rle",
  "short-rle": "rle",
  "short-colorless-rle": "rle",
  "colorless-rle": "rle",
  macrocell: "mc",
  plaintext: "cells",
  rule: "rule",
  csv: "csv",
};
const PNG_SIDE = 2048;
const PNG_LARGEST_CELL = 24;

export function bindExports(bench: Workbench): void {
  for (const button of findAll("[data-export]")) {
    button.addEventListener("click", () => exportText(bench, button.dataset.export as FileFormat).catch(toastError));
  }
  bindActions({
    png: () => exportPng(bench).catch(toastError),
    "copy-text": () => copyAsText(bench).catch(toastError),
  });
}

/** A board as it would have been stored, which "Open a file" takes whole. */
export function downloadBoard({ name, rle }: Draft): void {
  download(fileName(name, rle.startsWith("[M2]") ? "mc" : "rle"), rle, "application/octet-stream");
}

async function copyAsText(bench: Workbench): Promise<void> {
  await copyText(bench.write("short-colorless-rle"), "Copied as RLE for a forum, without colours.");
}

async function exportText(bench: Workbench, format: FileFormat): Promise<void> {
  // Golly finds a rule by its file's name.
  const name = format === "rule" ? bench.read((engine) => engine.ruleName()) : bench.status.name;
  const shortfall = format === "csv" && bench.status.logShortfall;
  download(
    fileName(shortfall ? `part of ${name || "board"}` : name, EXTENSIONS[format]),
    bench.write(format),
    "application/octet-stream",
  );
  if (shortfall) toast(`The CSV is not the whole run. ${shortfall}`, { lasting: true });
}

/** The whole board, whatever part of it is in view. */
async function exportPng(bench: Workbench): Promise<void> {
  const [{ colors, palette }, { name }] = [bench.game, bench.status];
  const { columns, rows, cells } = bench.read((engine) => engine.overview(PNG_SIDE));
  const cell = Math.min(Math.max(Math.floor(PNG_SIDE / Math.max(columns, rows)), 1), PNG_LARGEST_CELL);
  const values = { columns, rows, colors, palette, edges: "dead", territory: "off", afterglow: "off" };
  const saver = await startEngine();
  for (const [setting, value] of Object.entries(values)) saver.set(setting as SettingName, `${value}`, cssColors);
  saver.setScreen(columns * cell, rows * cell, 1);
  saver.setCells(cells);
  download(fileName(name, "png"), await toPicture(saver, [columns * cell, rows * cell]), "image/png");
}
