// Work on its way to the database. If it cannot get there, the page says so until it does.
import { create, find, setText } from "../common/dom.ts";
import { type Draft, onDatabaseChange } from "./database.ts";
import { clearPending, markPending, storeDraft } from "./draft-store.ts";
import { downloadBoard } from "./exports.ts";

interface Pending {
  draft: Draft;
  /** Whether the next visit would find it, if the page closed now. */
  hasCopy: boolean;
  /** Why the database last refused it. */
  failure?: string;
  /** It is then warned of no more. A download can be cancelled, so it is still tried again. */
  wasDownloaded?: boolean;
}

export class PendingDrafts {
  /** By their ids. */
  readonly #pending = new Map<string, Pending>();
  readonly #warning = find(".storage-warning");
  readonly #words = create("p");
  readonly #download = create("button", { type: "button", onclick: () => this.#downloadOne() }, "Download");

  constructor() {
    // A deletion may have made room.
    onDatabaseChange(() => {
      for (const pending of this.#failed) this.#store(pending);
    });
  }

  /** Whether closing the page might lose work. */
  get isAtRisk(): boolean {
    const unsafe = [...this.#pending.values()].filter(({ hasCopy, failure }) => !hasCopy || failure !== undefined);
    return unsafe.some(({ wasDownloaded }) => !wasDownloaded);
  }

  has(id: string): boolean {
    return this.#pending.has(id);
  }

  /** Stores a draft, and tries again with any that failed before. */
  add(draft: Draft): void {
    const failure = this.#pending.get(draft.id)?.failure;
    this.#pending.set(draft.id, { draft, hasCopy: markPending(draft), failure });
    for (const pending of this.#pending.values()) {
      if (pending.draft === draft || pending.failure !== undefined) this.#store(pending);
    }
  }

  get #failed(): Pending[] {
    return [...this.#pending.values()].filter(({ failure }) => failure !== undefined);
  }

  get #warnedOf(): Pending | undefined {
    return this.#failed.find(({ wasDownloaded }) => !wasDownloaded);
  }

  async #store(pending: Pending): Promise<void> {
    try {
      await storeDraft(pending.draft);
      this.#settle(pending);
    } catch (error) {
      pending.failure = (error as Error).message;
    }
    this.#showWarning();
  }

  #settle(pending: Pending): void {
    if (this.#pending.get(pending.draft.id) !== pending) return;
    this.#pending.delete(pending.draft.id);
    clearPending(pending.draft);
  }

  /** Browsers allow one download for each press. */
  #downloadOne(): void {
    const pending = this.#warnedOf;
    if (!pending) return;
    downloadBoard(pending.draft);
    pending.wasDownloaded = true;
    this.#showWarning();
    if (!this.#warnedOf) find(".board").focus({ preventScroll: true });
  }

  /** It is left in place while it holds, so that it is announced once and keeps the focus. */
  #showWarning(): void {
    const first = this.#warnedOf;
    if (first) setText(this.#words, `Your work could not be stored. ${first.failure}`);
    if (!first) this.#warning.replaceChildren();
    else if (!this.#warning.hasChildNodes()) this.#warning.append(this.#words, this.#download);
  }
}
