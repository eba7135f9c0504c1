// The list of objects. It fills by itself once the board has settled, and at any time on request.
import { palettes } from "#generated/description";
import type { ObjectKind, Status } from "#wasm/lab";
import { sleep } from "../../shared/sleep.ts";
import { bindActions, count, create, find, findAll } from "../common/dom.ts";
import { toastError } from "../common/toast.ts";
import type { Editor } from "../drawing/editor.ts";
import type { Workbench } from "../drawing/workbench.ts";

export class ObjectList {
  readonly #bench: Workbench;
  readonly #editor: Editor;
  readonly #list = find(".objects");
  /** What the list stays true for: a board that has settled, or else one generation of it. */
  #subject = "";
  /** The generation whose objects were counted last. */
  #generation?: number;
  #kinds: ObjectKind[] = [];
  /** Each census has a turn, and gives way to a later one. */
  #turn = 0;

  constructor(bench: Workbench, editor: Editor) {
    this.#bench = bench;
    this.#editor = editor;
    bindActions({ "list-objects": () => this.#pauseAndCount().catch(toastError) });
    bench.onStatus((status) => this.#follow(status));
  }

  #follow({ editCount, hasSettled, fate }: Status): void {
    const { generation } = this.#bench.game;
    if (generation !== this.#generation) this.#mark();
    const subject = `${editCount} ${hasSettled ? fate : generation}`;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#turn++;
    this.#show([]);
    // Nobody asked for this census, so a board that is too large for one needs no message.
    if (hasSettled) this.#count().catch(() => {});
  }

  #pauseAndCount(): Promise<void> {
    this.#bench.game.pause();
    this.#bench.stop();
    return this.#count();
  }

  async #count(): Promise<void> {
    const [turn, { generation }] = [++this.#turn, this.#bench.game];
    this.#bench.read((engine) => engine.startCensus());
    for (; turn === this.#turn; await sleep()) {
      const kinds = this.#bench.read((engine) => engine.takeCensus());
      if (!kinds) continue;
      this.#generation = generation;
      return this.#show(kinds);
    }
  }

  #show(kinds: ObjectKind[]): void {
    this.#mark();
    this.#kinds = kinds;
    const item = (kind: ObjectKind): HTMLElement => {
      const onclick = (): unknown => this.#choose(kind.name).catch(toastError);
      const button = create(
        "button",
        { type: "button", title: kind.behavior, ariaPressed: "false", onclick },
        ...wordsFor(kind),
      );
      return create("li", {}, button);
    };
    this.#list.replaceChildren(...kinds.map(item));
  }

  /** Marks the objects of a kind, or if they are marked, none. */
  async #choose(name: string): Promise<void> {
    // A board that has settled keeps its objects as it plays, but its ships move.
    if (!this.#bench.game.paused || this.#generation !== this.#bench.game.generation) await this.#pauseAndCount();
    const index = this.#kinds.findIndex((kind) => kind.name === name);
    const button = findAll("button", this.#list)[index];
    button?.focus();
    this.#mark(button?.ariaPressed === "false" ? index : undefined);
  }

  #mark(chosen?: number): void {
    if (chosen === undefined && !this.#editor.marked.length) return;
    findAll("button", this.#list).forEach((button, index) => {
      button.ariaPressed = `${index === chosen}`;
    });
    this.#editor.marked = [];
    this.#bench.changeView((engine) => {
      if (chosen !== undefined) this.#editor.marked = engine.showObjects(chosen);
    });
    this.#bench.repaint();
  }
}

function wordsFor({ count: total, name, behavior, isRare, byColor, mixed }: ObjectKind): (Node | string)[] {
  const colors = byColor.flatMap((objects, index) => {
    const dot = create("i");
    dot.style.background = palettes[0].colors[index];
    const label = create("span", { className: "unseen" }, ` in colour ${index + 1}`);
    return objects ? [" ", create("small", {}, dot, count(objects), label)] : [];
  });
  return [
    create("strong", {}, `${count(total)} ${name}`),
    ...(isRare ? [" ", create("small", {}, behavior)] : []),
    ...colors,
    ...(mixed ? [" ", create("small", { className: "mixed" }, `${count(mixed)} mixed`)] : []),
  ];
}
