// The Embed dialog's snippets, each with its Copy button.
import { find, findAll, setText } from "../common/dom.ts";
import { type Content, SNIPPETS } from "./snippets.ts";

/** Gives a function that writes the snippets for some content. */
export function bindSnippets(dialog: HTMLElement, say: (text: string) => void): (content: Promise<Content>) => void {
  const sections = findAll("[data-snippet]", dialog);
  let content: Promise<Content>;

  /** The clipboard holds one thing, so only one button can say that it is copied. */
  const markCopied = (copied?: HTMLElement): void => {
    for (const section of sections) setText(find("button", section), section === copied ? "Copied" : "Copy");
  };
  /** Says whether the snippet could be loaded. */
  const fill = async (section: HTMLElement): Promise<boolean> => {
    const box = find<HTMLTextAreaElement>("textarea", section);
    try {
      const asked = content;
      const snippet = await SNIPPETS[section.dataset.snippet as string](await asked);
      // The dialog may have been opened again since, with other settings.
      if (asked === content) box.value = snippet;
      return true;
    } catch (error) {
      box.placeholder = (error as Error).message;
      say(box.placeholder);
      return false;
    }
  };
  const copy = async (section: HTMLElement): Promise<void> => {
    const box = find<HTMLTextAreaElement>("textarea", section);
    markCopied();
    say("");
    // Safari's clipboard closes once the click has waited for anything.
    if (!box.value && !(await fill(section))) return;
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      markCopied(section);
    } catch {
      say("The browser keeps its clipboard closed. The snippet is selected: copy it by hand.");
    }
  };
  for (const section of sections) find("button", section).addEventListener("click", () => copy(section));

  return (chosen) => {
    content = chosen;
    markCopied();
    say("");
    for (const section of sections) {
      Object.assign(find("textarea", section), { value: "", placeholder: "" });
      fill(section);
    }
  };
}
