import type { SaverEngine } from "#wasm/pages";
import type { Game } from "../../element/for-pages.ts";
import { toPicture } from "../common/capture.ts";
import { bindActions, download, find, findAction, setText } from "../common/dom.ts";
import { createGame, type Values } from "../common/game.ts";
import { type PageRunner, runSaver } from "../common/saver.ts";
import type { Preview } from "../preview/choices.ts";
import { bindSnippets } from "./snippet-boxes.ts";
import { type Content, chosenValues } from "./snippets.ts";
import { recordRound } from "./time-lapse.ts";

/** The longer side of a picture, in pixels. */
const LONGER_SIDE = 1280;
const LOCAL_HOST =
  /^(localhost|127\.[\d.]+|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.local(host)?)$/;

/** What gives another element the page's scene, size and rules, and not its own. */
function sameBoard({ currentScene: scene, columns, rows, rule, colors, edges }: Game): Values {
  return { scene, columns: `${columns}`, rows: `${rows}`, rule, colors: `${colors}`, edges };
}

/** The settings, and the board as a pattern file unless they alone give boards like it. */
async function snippetContent(page: Preview): Promise<Content> {
  const { game, saver, choices } = page;
  const { isLaidOut, wasChanged } = saver.read((engine) => engine.origin());
  if (!isLaidOut) return { values: chosenValues(page) };
  // A pattern goes otherwise on a board of another size, so it takes this one along.
  const values = { ...chosenValues(page), ...sameBoard(game) };
  // A file states rules of its own, so after a change of them only the board as it is now will do.
  return { values, pattern: (!wasChanged && choices.rounds.sentFile) || (await game.toRLE()) };
}

function sizeOfScreen(): number[] {
  return [screen.width, screen.height].map((side) => Math.round(side * devicePixelRatio));
}

/** Gives a function that opens the dialog. */
export function bindEmbedDialog(page: Preview): () => void {
  const { game, saver } = page;
  const dialog = find<HTMLDialogElement>(".embed");
  const preview = find(".embed-preview", dialog);
  const say = (text: string): void => setText(find(".embed-status", dialog), text);
  const sayFailure = (error: Error): void => say(error.message);

  if (LOCAL_HOST.test(location.hostname)) {
    const note = find(".local-note", dialog);
    note.hidden = false;
    note.after(find('[data-snippet="inline"]', dialog));
  }
  const showSnippets = bindSnippets(dialog, say);

  /** The engine of the dialog's preview, which starts as a copy of the page's. */
  let shown: PageRunner;
  const sizeOfPreview = (): number[] => {
    const sides = [preview.clientWidth, preview.clientHeight];
    return sides.map((side) => Math.round((side * LONGER_SIDE) / Math.max(...sides)));
  };
  const savePng = async (name: string, size: number[]): Promise<void> => {
    download(name, await shown.change((engine) => toPicture(engine, size)), "image/png");
  };
  const picture = (): Promise<void> => savePng("immigration.png", sizeOfPreview());
  const wallpaper = (): Promise<void> => savePng("immigration-wallpaper.png", sizeOfScreen());
  /** The round that was on when the dialog opened. The preview may have gone on to another by now. */
  let opened: SaverEngine;
  const videoButton = findAction("video", dialog);
  const video = async (): Promise<void> => {
    videoButton.disabled = true;
    say("Recording a round. Keep this tab in view for about ten seconds.");
    try {
      const film = await recordRound(opened.copy());
      download(`immigration.${film.type.includes("mp4") ? "mp4" : "webm"}`, film, film.type);
      say("The time-lapse is saved.");
    } finally {
      videoButton.disabled = false;
    }
  };
  bindActions(
    {
      picture: () => picture().catch(sayFailure),
      wallpaper: () => wallpaper().catch(sayFailure),
      video: () => video().catch(sayFailure),
    },
    dialog,
  );
  dialog.addEventListener("close", () => {
    preview.replaceChildren();
    opened.free();
  });

  return () => {
    opened = saver.read((engine) => engine.copy());
    const values = chosenValues(page);
    const miniature = createGame({
      ...values,
      ...sameBoard(game),
      controls: "controls",
    });
    shown = runSaver(miniature, async () => saver.read((engine) => engine.copy()));
    if (game.paused) miniature.pause();
    else miniature.play();
    preview.replaceChildren(miniature);
    find(".pattern-note", dialog).hidden = !saver.read((engine) => engine.origin()).isLaidOut;
    showSnippets(snippetContent(page));
    dialog.showModal();
  };
}
