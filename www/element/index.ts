// `immigration-game.js`, the entry for other people's pages.
import { defineElement, ImmigrationGame } from "./element.ts";

defineElement();

export { ImmigrationGame };
