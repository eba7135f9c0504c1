import { create } from "../../shared/dom.ts";
import styles from "./shield.css";

/**
 * Clear sheets over the whole page. They take the presses that no listener can stop: those that would go into an
 * iframe, or close a popover. A sheet is a child of what it protects, so a modal dialog does not make it inert, and
 * a popover takes a press on it for one inside. It never takes the focus.
 */
export class Shield {
  readonly #cursor: string;
  #holders: HTMLElement[] = [];

  constructor(cursor: "none" | "default") {
    this.#cursor = cursor;
  }

  /** Puts a sheet in each parent, each over the one before. */
  raise(parents: Element[]): void {
    this.lower();
    this.#holders = parents.map((parent) => this.#addSheet(parent));
  }

  lower(): void {
    for (const holder of this.#holders.splice(0)) holder.remove();
  }

  #addSheet(parent: Element): HTMLElement {
    const [holder, sheet] = [create("div"), create("div", { className: "shield", popover: "manual" })];
    sheet.style.cursor = this.#cursor;
    const styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(styles);
    const root = holder.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet];
    root.append(sheet);
    parent.append(holder);
    sheet.showPopover?.();
    return holder;
  }
}
