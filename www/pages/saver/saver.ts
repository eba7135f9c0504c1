import { runUnattended } from "../../element/for-pages.ts";
import { find } from "../common/dom.ts";
import { startPreview } from "../preview/preview.ts";
import { SettingsStore, STORAGE_KEY } from "../preview/store.ts";

const game = find("immigration-game");
runUnattended(game);

// "Download" bakes settings in as attributes.
const defaults = Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
// Some browsers give all local files one storage, where one file's choices must not override another's.
const store = new SettingsStore(`${STORAGE_KEY}?${new URLSearchParams(defaults)}`);
startPreview({ store, defaults, alwaysRests: true });
