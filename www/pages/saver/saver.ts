import { find } from "../common/dom.ts";
import { attributesOf } from "../common/game.ts";
import { STORAGE_KEY, Store } from "../common/store.ts";
import { startPreview } from "../preview/preview.ts";

// "Download" bakes settings in as attributes, with a number that tells one download from another.
const defaults = attributesOf(find("immigration-game"));
// Some browsers give all local files one storage, where one file's choices must not override another's.
const store = new Store(`${STORAGE_KEY}?${new URLSearchParams(defaults)}`);
// The preview itself tells of a failure.
startPreview({ store, defaults, isUnattended: true }).catch(() => {});
