// The one way from any control to the board and the store. A setting comes from the first of these
// that has it: what the viewer changes now, the link, the store, and the page's defaults.
import { settings } from "#generated/description";
import type { SettingName } from "#generated/settings";
import type { SaverEngine } from "#wasm/saver";
import { cssColors, type EngineHandle, type Game } from "../../element/for-pages.ts";
import { applyValues, type Values } from "../common/game.ts";
import { dropBoardFromAddress } from "../common/handover.ts";
import { dropFromAddress, valuesInLink } from "../common/link.ts";
import { toast } from "../common/toast.ts";
import { Rounds, WINDOW_SIZE } from "./rounds.ts";
import type { Changes, Store } from "../common/store.ts";
import { DEFAULTS, STORED, valueInForce } from "./values.ts";

const UNSET: Values = Object.fromEntries(settings.map(({ name }) => [name, ""]));
const ALL_FORGOTTEN: Changes = Object.fromEntries(STORED.map((name) => [name, undefined]));
/** Matches all but the start of a long text, which a message leaves out. */
const EXCESS = /(?<=^.{40}).+/su;

export class Choices {
  readonly rounds: Rounds;
  readonly #game: Game;
  readonly #saver: EngineHandle<SaverEngine>;
  readonly #store: Store;
  readonly #defaults: Values;
  /** Whether the address has brought settings that are not the viewer's own. */
  #isLinkVisit: boolean;
  /** What was stored for each setting before this visit changed it. */
  #storedBeforeVisit: Changes = {};
  #hasWarned = false;

  /** Gives the element its first settings. */
  constructor(game: Game, saver: EngineHandle<SaverEngine>, store: Store, defaults: Values) {
    this.rounds = new Rounds(game, saver);
    this.#game = game;
    this.#saver = saver;
    this.#store = store;
    this.#defaults = defaults;
    const linked = valuesInLink();
    this.#isLinkVisit = STORED.some((name) => name in linked);
    applyValues(game, { ...defaults, ...this.#stored(), ...linked });
  }

  /** Says that the address has brought a board, with a size and rules of its own. */
  noteSentBoard(): void {
    this.#isLinkVisit = true;
    this.rounds.noteSentBoard();
  }

  /** Applies and remembers some settings. If one cannot be read it says so, and nothing changes. */
  change(values: Values): void {
    for (const [name, text] of Object.entries(values)) {
      const fault = this.#saver.read((engine) => engine.faultIn(name as SettingName, text, cssColors));
      if (!fault) continue;
      this.refuse(name, `“${text.trim().replace(EXCESS, "…")}” ${fault}`);
      return;
    }
    // A fixed board would make the cell size do nothing.
    const isResized = "cell-size" in values && values["cell-size"] !== valueInForce(this.#game, "cell-size");
    const changes = isResized ? { ...WINDOW_SIZE, ...values } : values;
    const round = this.rounds.current;
    applyValues(this.#game, changes);
    dropFromAddress(Object.keys(changes));
    this.#remember(values);
    if (this.rounds.current !== round) this.rounds.settleAfter(Object.keys(values));
    else if ("rule" in values || "edges" in values) dropBoardFromAddress();
  }

  /** Says why a setting has not changed. */
  refuse(name: string, reason: string): void {
    toast(`${settings.find((spec) => spec.name === name)?.label} is unchanged: ${reason}.`);
  }

  /** Goes back to the defaults. During a visit by a link it goes back only to the viewer's own settings. */
  reset(): void {
    const game = this.#game;
    const round = this.rounds.current;
    const needsNewBoard = this.#isLinkVisit || game.hasAttribute("columns") || game.hasAttribute("rows");
    this.#save(this.#isLinkVisit ? this.#storedBeforeVisit : ALL_FORGOTTEN);
    dropFromAddress(Object.keys(UNSET));
    applyValues(game, { ...UNSET, ...this.#defaults, ...this.#stored() });
    if (needsNewBoard || this.rounds.current !== round) this.rounds.restart();
    if (Object.keys(this.#stored()).length) toast("These are your own settings. Reset again for the defaults.");
    this.#isLinkVisit = false;
  }

  #stored(): Values {
    return Object.fromEntries(Object.entries(this.#store.load()).filter(([name]) => STORED.includes(name)));
  }

  #remember(values: Values): void {
    const before = this.#stored();
    const changes: Changes = {};
    for (const name of STORED.filter((name) => name in values)) {
      if (!(name in this.#storedBeforeVisit)) this.#storedBeforeVisit[name] = before[name];
      const isUsual = (values[name] || DEFAULTS[name]) === (this.#defaults[name] ?? DEFAULTS[name]);
      changes[name] = isUsual ? undefined : values[name];
    }
    this.#save(changes);
  }

  #save(changes: Changes): void {
    if (this.#store.save(changes) || this.#hasWarned) return;
    this.#hasWarned = true;
    toast("Settings cannot be saved in this browser. They last until you leave.");
  }
}
