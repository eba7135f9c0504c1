import { runUnattended } from "../../element/for-pages.ts";
import { find } from "../common/dom.ts";
import { attributesOf } from "../common/game.ts";
import { STORAGE_KEY, Store } from "../common/store.ts";
import { startPreview } from "../preview/preview.ts";

const game = find("immigration-game");
runUnattended(game);

// "Download" bakes settings in as attributes, with a number that tells one download from another.
const defaults = attributesOf(game);
// Some browsers give all local files one storage, where one file's choices must not override another's.
const store = new Store(`${STORAGE_KEY}?${new URLSearchParams(defaults)}`);
// The stage itself tells of a failure.
startPreview({ store, defaults, alwaysRests: true }).catch(() => {});
