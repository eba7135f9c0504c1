import { copyPicture, type Game } from "../../element/for-pages.ts";
import { toPng } from "../common/capture.ts";
import { bindActions, download, find, findAction, findAll, setText } from "../common/dom.ts";
import { createGame } from "../common/game.ts";
import { chosenValues } from "../preview/preview.ts";
import { SNIPPETS } from "./snippets.ts";
import { recordRound } from "./time-lapse.ts";

const LOCAL_HOST =
  /^(localhost|127\.[\d.]+|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.local(host)?)$/;

/** Gives a function that opens the dialog. */
export function bindEmbedDialog(game: Game): () => void {
  const dialog = find<HTMLDialogElement>(".embed");
  const preview = find(".embed-preview", dialog);
  const say = (text: string): void => setText(find(".embed-status", dialog), text);
  const sayFailure = (error: Error): void => say(error.message);

  if (LOCAL_HOST.test(location.hostname)) {
    const note = find(".local-note", dialog);
    note.hidden = false;
    note.after(find('[data-snippet="inline"]', dialog));
  }
  const snippets = findAll("[data-snippet]", dialog).map((section) => {
    const text = find<HTMLTextAreaElement>("textarea", section);
    const button = find("button", section);
    button.addEventListener("click", async () => {
      text.select();
      try {
        await navigator.clipboard.writeText(text.value);
        setText(button, "Copied");
      } catch {
        say("The browser keeps its clipboard closed. The snippet is selected: copy it by hand.");
      }
    });
    return { text, button, make: SNIPPETS[section.dataset.snippet as string] };
  });

  const videoButton = findAction("video", dialog);
  const picture = async (): Promise<void> => download("immigration.png", await toPng(copyPicture(game)), "image/png");
  const video = async (): Promise<void> => {
    videoButton.disabled = true;
    say("Recording a round. Keep this tab in view for about ten seconds.");
    try {
      const film = await recordRound({ ...chosenValues(game), seed: `${game.seed}` });
      download(`immigration.${film.type.includes("mp4") ? "mp4" : "webm"}`, film, film.type);
      say("The time-lapse is saved.");
    } finally {
      videoButton.disabled = false;
    }
  };
  bindActions({ picture: () => picture().catch(sayFailure), video: () => video().catch(sayFailure) }, dialog);
  dialog.addEventListener("close", () => preview.replaceChildren());

  return () => {
    const values = chosenValues(game);
    preview.replaceChildren(createGame({ ...values, controls: "controls" }));
    for (const { text, button, make } of snippets) {
      setText(button, "Copy");
      Promise.resolve(make(values)).then((snippet) => {
        text.value = snippet;
      }, sayFailure);
    }
    dialog.showModal();
  };
}
