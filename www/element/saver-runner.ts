import type { RoundEnd, SaverEngine } from "#wasm/saver";
import { lessMotionQuery } from "../shared/less-motion.ts";
import { LazyPart } from "./lazy-part.ts";
import { Runner, type RunnerOptions } from "./runner.ts";
import type { Scoreboard, StandingsPanel } from "./scoreboard/scoreboard.ts";
import type { Drawing } from "./stencil/drawing.ts";
import { UrlAttribute } from "./url-attribute.ts";

export interface SaverOptions<E> extends RunnerOptions<E> {
  /** With one, the rounds have standings whether or not the tag has `scoreboard`. */
  panel?: StandingsPanel;
  /** Whether the first round must show its start, even to a viewer who asks for less motion. */
  keepsFirstRound?: () => boolean;
}

/** The other scenes have no caption and no finale. */
function hasContests(scenes: string): boolean {
  return scenes.replace(/clock|backdrop|[\s,]/gi, "") !== "";
}

/** Runs a tag whose board plays rounds. */
export class SaverRunner<E extends SaverEngine = SaverEngine> extends Runner<E> {
  readonly #keepsFirstRound?: () => boolean;
  readonly #image: UrlAttribute<Drawing>;
  readonly #scoreboard: LazyPart<Scoreboard>;

  constructor(element: HTMLElement, options: SaverOptions<E>) {
    super(element, options);
    const [{ host }, { panel }] = [this, options];
    this.#keepsFirstRound = options.keepsFirstRound;
    this.#image = new UrlAttribute(host, "image", async (url) =>
      (await import("./stencil/stencils.ts")).drawImage(url),
    );
    this.#scoreboard = new LazyPart<Scoreboard>(host, {
      isNeeded: () => Boolean(panel || hasContests(host.scene) || host.scoreboard === "on" || host.team),
      load: async () => {
        const { Scoreboard } = await import("./scoreboard/scoreboard.ts");
        return (stopped) => new Scoreboard(this, stopped, panel);
      },
    });
    const stencils = new LazyPart(host, {
      isNeeded: () => Boolean(this.#image.url || host.text),
      load: async () => {
        const { Stencils } = await import("./stencil/stencils.ts");
        return (stopped) => new Stencils(this, this.#image, stopped);
      },
    });
    const mayShowTime = (): boolean => host.opening === "clock" || /clock/i.test(host.scene);
    const clock = new LazyPart(host, {
      isNeeded: mayShowTime,
      load: async () => {
        const { WallClock } = await import("./stencil/stencils.ts");
        return (stopped) => new WallClock(this, mayShowTime, stopped);
      },
    });
    this.parts.push(this.#scoreboard, stencils, clock);
  }

  /** It is there once the rounds have standings, or a player has joined. */
  get scoreboard(): Scoreboard | undefined {
    return this.#scoreboard.part;
  }

  override get currentScene(): string {
    return this.hasStarted ? this.read((engine) => engine.currentScene()) : "";
  }

  /** Listeners see a round as it ended, and then the next begins. */
  advance(generations: number): void {
    for (let played = 0; played < generations; played++) {
      this.#announce(this.change((engine) => engine.advance()));
      this.change((engine) => engine.skipFade());
    }
  }

  launch(x: number, y: number, color: number): boolean {
    return this.change((engine) => engine.launch(x, y, color));
  }

  protected tick(elapsedMs: number): void {
    this.#announce(this.read((engine) => engine.tick(elapsedMs)));
  }

  protected override prefetch(): Promise<unknown> {
    return Promise.all([super.prefetch(), this.#image.prefetch()]);
  }

  protected override onStart(stopped: AbortSignal, isHeldStill: boolean): void {
    const query = lessMotionQuery();
    const followViewer = (): void => this.change((engine) => engine.setReducesMotion(query.matches));
    query.addEventListener("change", followViewer, { signal: stopped });
    followViewer();
    // Someone who asks for less motion may never play it, and a fresh soup is a poor picture.
    if (isHeldStill && !this.#keepsFirstRound?.()) this.change((engine) => engine.playToStill());
  }

  #announce(detail: RoundEnd | undefined): void {
    if (detail) this.host.dispatchEvent(new CustomEvent("roundend", { detail, bubbles: true }));
  }
}
