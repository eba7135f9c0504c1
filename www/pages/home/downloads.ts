// The saver as files to keep, with the present settings baked in.
import { strToU8, zipSync } from "fflate";
import { toPicture } from "../common/capture.ts";
import { download } from "../common/dom.ts";
import { toast } from "../common/toast.ts";
import type { Preview } from "../preview/choices.ts";
import { manifests, PAGE, PREVIEW } from "../wallpaper/manifests.ts";
import { panelFor } from "../wallpaper/panel.ts";
import { bakedPage, chosenValues } from "./snippets.ts";

const PREVIEW_SIZE = [960, 540];

export async function saveFile(preview: Preview): Promise<void> {
  const page = await bakedPage("immigration-saver.html", chosenValues(preview));
  download("immigration-saver.html", page, "text/html");
  toast("Saved. Open it in a browser, and press F for fullscreen.");
}

/** One folder serves both hosts, as each ignores the other's files. */
export async function savePackage(preview: Preview): Promise<void> {
  const values = chosenValues(preview);
  const described = Object.entries(manifests(panelFor(values)));
  const picture = await preview.saver.change((engine) => toPicture(engine, PREVIEW_SIZE, "image/jpeg"));
  const files = {
    [PAGE]: strToU8(await bakedPage("wallpaper.html", values)),
    [PREVIEW]: new Uint8Array(await picture.arrayBuffer()),
    ...Object.fromEntries(described.map(([name, content]) => [name, strToU8(JSON.stringify(content, null, 2))])),
  };
  download("immigration-lively-wallpaper-engine.zip", zipSync(files) as Uint8Array<ArrayBuffer>, "application/zip");
  toast("Drop the zip on Lively. For Wallpaper Engine, unpack it into a folder of its own in projects\\myprojects.", {
    lasting: true,
  });
}
