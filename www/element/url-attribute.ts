import { sleep } from "../shared/sleep.ts";
import { fireError } from "./errors.ts";

interface Download<Content> {
  url: string;
  content: Promise<Content>;
  /** The same, once it has come. */
  arrived?: Content;
}

/** An attribute that holds the URL of something to fetch, such as `src`. A failure fires `error`. */
export class UrlAttribute<Content> {
  readonly #host: HTMLElement;
  readonly #name: string;
  readonly #fetch: (url: string) => Promise<Content>;
  #early?: Download<Content>;

  constructor(host: HTMLElement, name: string, fetch: (url: string) => Promise<Content>) {
    this.#host = host;
    this.#name = name;
    this.#fetch = fetch;
  }

  get url(): string {
    return this.#host.getAttribute(this.#name)?.trim() ?? "";
  }

  /** Fetches it ahead of the first picture, unless that has been done. */
  async prefetch(): Promise<void> {
    if (!this.url) return;
    const early = this.#download(this.url);
    this.#early = early;
    early.arrived = await early.content.catch(() => undefined);
  }

  /** Gives its content to `use`, at once if that was prefetched, unless the URL has changed by then. */
  async deliver(use: (content: Content) => void): Promise<void> {
    const download = this.url && this.#download(this.url);
    this.#early = undefined;
    if (!download) return;
    try {
      const content = download.arrived ?? (await download.content);
      if (download.url === this.url) use(content);
    } catch (error) {
      if (download.url !== this.url) return;
      // A page may listen only once `ready` has resolved.
      await sleep();
      fireError(this.#host, error as Error);
    }
  }

  #download(url: string): Download<Content> {
    return this.#early?.url === url ? this.#early : { url, content: this.#fetch(url) };
  }
}
