// The current settings and any pattern, as markup for other pages. Every value is escaped.
import { randomSeed } from "../../shared/random.ts";
import { request } from "../../shared/request.ts";
import { escapeHtml } from "../common/escape.ts";
import type { Values } from "../common/game.ts";
import { linkTo } from "../common/link.ts";
import { SHARED } from "../common/page-settings.ts";
import type { Preview } from "../preview/choices.ts";

/** Holds the element's place until its script arrives, so that the page does not shift. */
const BOX = "display:block;width:100%;aspect-ratio:16/9";
/** It shows if the script never comes, as from a host without CORS. */
const FALLBACK = "A live Game of Life board goes here, once its script has loaded.";

/** Firefox takes no address much longer than this. */
const LONGEST_ADDRESS = 1_000_000;

/** What a snippet runs. */
export interface Content {
  values: Values;
  /** A pattern file to start from. */
  pattern?: string;
}

function attributes(values: Values): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join("");
}

function element({ values, pattern }: Content): string {
  const source = pattern ? attributes({ src: `data:,${encodeURIComponent(pattern)}` }) : "";
  return `<immigration-game${attributes(values)} controls style="${BOX}"${source}>${FALLBACK}</immigration-game>`;
}

function frameAddress({ values, pattern }: Content): string {
  const fragment = new URLSearchParams({ ...values, controls: "on", ...(pattern && { board: pattern }) });
  const address = `${linkTo(pattern ? "embed-board.html" : "embed.html")}#${fragment}`;
  if (address.length <= LONGEST_ADDRESS) return address;
  throw new Error("This pattern is too large for an iframe’s address. The other two snippets can hold it.");
}

export const SNIPPETS: Record<string, (content: Content) => string | Promise<string>> = {
  tag: (content) =>
    `<script type="module" src="${escapeHtml(linkTo("immigration-game.js"))}"></script>\n${element(content)}`,
  iframe: (content) => {
    const src = escapeHtml(frameAddress(content));
    return `<iframe src="${src}" title="Immigration" allow="fullscreen *; screen-wake-lock *" style="${BOX};border:0;color-scheme:light dark"></iframe>`;
  },
  inline: async (content) =>
    `${element(content)}\n<script type="module">${await (await request("inline-element.txt")).text()}</script>`,
};

/** One of the pages that need no other file, with these settings baked in. */
export async function bakedPage(file: string, values: Values): Promise<string> {
  const page = await (await request(file)).text();
  // Each download remembers changes of its own.
  const baked = attributes({ ...values, "data-download": `${randomSeed()}` });
  return page.replace("<immigration-game>", () => `<immigration-game${baked}>`);
}

/** What a tag needs to play as the page does: its scenes, and the settings that count over theirs. */
export function chosenValues({ game, settings }: Preview): Values {
  const values = settings.allInForce([...SHARED, "seed"].filter((name) => settings.asked(name)));
  // A seed stands for a round only together with its scene.
  return values.seed ? { ...values, scene: game.currentScene } : values;
}
