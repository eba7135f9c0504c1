// The board alone, steered by Lively or Wallpaper Engine through the functions that each looks for.
import { defineElement, type Game } from "../../element/for-pages.ts";
import { hidePointerAtRest } from "../../shared/resting-pointer.ts";
import { find } from "../common/dom.ts";
import { bindFlashNotice } from "../common/flash-notice.ts";
import { attributesOf, explainFailure } from "../common/game.ts";
import { PageSettings, WHOLE_SHOW } from "../common/page-settings.ts";
import { runSaver, startEngine } from "../common/saver.ts";
import { panelFor } from "./panel.ts";

const game = find<Game>("immigration-game");
const baked = attributesOf(game);
const panel = panelFor(baked);
const saver = runSaver(game, startEngine, { isUnattended: true });
const settings = new PageSettings(saver, { ...WHOLE_SHOW, ...baked });
defineElement();
explainFailure(game);
hidePointerAtRest(document.documentElement);
// A host passes the desktop's mouse on, and that is not meant for the board.
game.inert = true;

function whenReady(action: () => unknown): void {
  game.ready.then(action, () => {});
}

function change(key: string, value: unknown): void {
  const field = panel.find((field) => field.key === key);
  // Lively gives a choice by its place in the list.
  const text = field?.kind === "list" && typeof value === "number" ? field.choices[value] : `${value}`;
  // A host sends every field at the start. One that is as it began must leave the scenes their own value.
  if (field) settings.set("own", { [field.name]: text === `${field.value}` ? undefined : text });
}

function setPaused(isPaused: boolean): void {
  game.paused = isPaused;
}

Object.assign(window, {
  livelyPropertyListener: change,
  livelyWallpaperPlaybackChanged(state: string | { IsPaused: boolean }): void {
    setPaused((typeof state === "string" ? JSON.parse(state) : state).IsPaused);
  },
  wallpaperPropertyListener: {
    setPaused,
    applyUserProperties(properties: Record<string, { value: unknown }>): void {
      for (const [key, { value }] of Object.entries(properties)) change(key, value);
    },
    applyGeneralProperties({ fps }: { fps?: number }): void {
      if (fps !== undefined) whenReady(() => saver.change((engine) => engine.limitPictures(fps > 0 ? 1000 / fps : 0)));
    },
  },
});
whenReady(() => bindFlashNotice(game, () => {}));
