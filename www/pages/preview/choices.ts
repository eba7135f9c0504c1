// What a viewer's choice does: it goes to the page's settings, and is stored unless it came during a visit by link.
import { settings as declared } from "#generated/description";
import type { SettingName } from "#generated/settings";
import { cssColors, type Game } from "../../element/for-pages.ts";
import type { Values } from "../common/game.ts";
import { dropBoardFromAddress, hasBoardInAddress } from "../common/handover.ts";
import type { Link } from "../common/link.ts";
import { DEFAULTS, FIRST_SCENE, type PageSettings, SHARED, STORED } from "../common/page-settings.ts";
import type { PageRunner } from "../common/saver.ts";
import type { Changes, Store } from "../common/store.ts";
import { toast } from "../common/toast.ts";
import { isVisitInAddress, LinkVisit } from "./link-visit.ts";
import { Rounds, WINDOW_SIZE } from "./rounds.ts";

const ALL_FORGOTTEN: Changes = Object.fromEntries(STORED.map((name) => [name, undefined]));
/** Matches all but the start of a long text, which a message leaves out. */
const EXCESS = /(?<=^.{40}).+/su;

function onlyStored(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => STORED.includes(name)));
}

/** A preview whose board runs, as its controls reach it. */
export interface Preview {
  game: Game;
  saver: PageRunner;
  settings: PageSettings;
  choices: Choices;
}

export class Choices {
  readonly rounds: Rounds;
  readonly #saver: PageRunner;
  readonly #settings: PageSettings;
  readonly #link: Link;
  readonly #store: Store;
  /** The way back from the last choice that replaced several settings, until the viewer changes another. */
  #replaced?: { names: string; undo: () => void };
  /** Present while the address has brought settings that are not the viewer's own. */
  #visit?: LinkVisit;
  readonly #said = new Set<string>();

  /** Lays what is stored, and what the address brings, over the page's own settings. */
  constructor(saver: PageRunner, settings: PageSettings, link: Link, store: Store) {
    this.rounds = new Rounds(saver, settings, link);
    this.#saver = saver;
    this.#settings = settings;
    this.#link = link;
    this.#store = store;
    const linked = link.values();
    if (STORED.some((name) => name in linked) || isVisitInAddress()) this.beginLinkVisit();
    settings.set("own", this.#stored());
    // An address with no scene is from release 2, whose pages always played the first.
    const hasRound = declared.some(({ name }) => name in linked) || hasBoardInAddress();
    settings.set("link", { ...(hasRound && { scene: FIRST_SCENE }), ...linked });
    settings.set("visit", onlyStored(this.#visit?.changed ?? {}));
  }

  get isLinkVisit(): boolean {
    return this.#visit !== undefined;
  }

  /** Says that the address has brought settings, or a board with rules of its own. */
  beginLinkVisit(): void {
    this.#visit ??= new LinkVisit(this.#store);
  }

  /**
   * Applies and remembers some settings, and with them any `others`, which are values of the store but no settings.
   * If one cannot be read it says so, and nothing changes.
   */
  change(values: Values, others: Values = {}): void {
    for (const [name, text] of Object.entries(values)) {
      const fault = this.#saver.read((engine) => engine.faultIn(name as SettingName, text, cssColors));
      if (!fault) continue;
      this.refuse(name, `“${text.trim().replace(EXCESS, "…")}” ${fault}`);
      return;
    }
    this.#replaced = undefined;
    this.#apply(values);
    this.#remember(values, others);
  }

  /** The same for a choice that replaces settings which the viewer did not touch. It says so, and offers Undo. */
  replace(values: Values, message: string): void {
    const names = Object.keys(values);
    const changesAny = names.some((name) => this.#settings.asked(name) !== values[name]);
    if (!changesAny) return;
    // Scenes that are tried in a row are undone together.
    if (this.#replaced?.names !== `${names}`) this.#replaced = { names: `${names}`, undo: this.#snapshot(names) };
    this.#apply(values);
    const lasts = this.#remember(values);
    toast(lasts ? message : `${message} It lasts for this visit.`, { action: ["Undo", this.#replaced.undo] });
  }

  /** Says why a setting has not changed. */
  refuse(name: string, reason: string): void {
    toast(`${declared.find((spec) => spec.name === name)?.label} is unchanged: ${reason}.`);
  }

  /** Goes back to the defaults. During a visit by a link it goes back only to the viewer's own settings. */
  reset(): void {
    const round = this.rounds.current;
    const needsNewBoard = this.#visit || this.#settings.asked("columns") || this.#settings.asked("rows");
    if (this.#visit) this.#visit.end();
    else this.#store.save(ALL_FORGOTTEN);
    this.#visit = undefined;
    this.#replaced = undefined;
    this.#link.drop(Object.keys(DEFAULTS));
    this.#settings.reset(this.#stored());
    if (needsNewBoard || this.rounds.current !== round) this.rounds.restart(FIRST_SCENE);
    toast(Object.keys(this.#stored()).length ? "These are your own settings. Reset again for the defaults." : "");
  }

  #apply(values: Values): void {
    // A fixed board would make the cell size do nothing.
    const isResized = "cell-size" in values && values["cell-size"] !== this.#settings.asked("cell-size");
    const changes = isResized ? { ...WINDOW_SIZE, ...values } : values;
    const round = this.rounds.current;
    this.#settings.set("visit", changes);
    this.#link.drop(Object.keys(changes));
    this.#visit?.keep(onlyStored(values));
    if (this.rounds.current !== round) this.rounds.settleAfter(Object.keys(values));
    else if ("rule" in values || "edges" in values) dropBoardFromAddress();
  }

  /** Gives a function that puts some settings back as they are now, on the board and in the store. */
  #snapshot(names: string[]): () => void {
    const asked = Object.fromEntries(names.map((name) => [name, this.#settings.asked(name)]));
    const scene = this.#saver.currentScene;
    const restorers = [this.#store.snapshot(names), this.#visit?.snapshot(names)];
    return () => {
      this.#apply(asked);
      if (this.#saver.currentScene !== scene) this.rounds.restart(scene);
      for (const restore of restorers) restore?.();
      this.#replaced = undefined;
    };
  }

  #stored(): Values {
    return onlyStored(this.#store.load());
  }

  /** Says whether they will outlast this visit. */
  #remember(values: Values, others: Values = {}): boolean {
    const changes: Changes = { ...others };
    for (const [name, text] of Object.entries(onlyStored(values))) {
      const isUsual = text === this.#settings.usual(name);
      changes[name] = isUsual ? undefined : text;
    }
    // No link can have set what is never shared, so that is the viewer's own during a visit too.
    const isViewersOwn = STORED.some((name) => name in changes && !SHARED.includes(name));
    if (this.#visit && !isViewersOwn && !this.#visit.admit(changes)) {
      this.#sayOnce("You came by a link, so this lasts for the visit. Reset settings brings back your own.");
      return false;
    }
    const isSaved = this.#store.save(changes);
    if (!isSaved) this.#sayOnce("Settings cannot be saved in this browser. They last until you leave.");
    return isSaved;
  }

  #sayOnce(message: string): void {
    if (!this.#said.has(message)) toast(message);
    this.#said.add(message);
  }
}
