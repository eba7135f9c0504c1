import { ImmigrationGame } from "./element.ts";

export { ImmigrationGame };

// A server has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get("immigration-game")) {
  customElements.define("immigration-game", ImmigrationGame);
}
