import { create } from "../../common/dom.ts";

type Content = Node | string;

export function cell(...content: Content[]): HTMLTableCellElement {
  return create("td", {}, ...content);
}

export function heading(scope: "row" | "col", ...content: Content[]): HTMLTableCellElement {
  return create("th", { scope }, ...content);
}

export function row(...cells: HTMLTableCellElement[]): HTMLTableRowElement {
  return create("tr", {}, ...cells);
}
