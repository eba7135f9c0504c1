import type { Game } from "../../element/for-pages.ts";
import type { PageSettings } from "../common/page-settings.ts";
import type { Saver } from "../common/saver.ts";
import type { Choices } from "./choices.ts";

/** A preview whose board runs, as its controls reach it. */
export interface Preview {
  game: Game;
  saver: Saver;
  settings: PageSettings;
  choices: Choices;
}
