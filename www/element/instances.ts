// Shares wasm instances among savers. Each would best have its own, for its memory to go with it and
// its faults to stay with it. But Chromium allows a page only about 125, counting any not yet collected.
import saverBuild, { type SaverEngine } from "#wasm/saver";
import { randomSeed } from "../shared/random.ts";
import { instantiate } from "../shared/wasm.ts";

const MOST_INSTANCES = 16;
/** More elements than this on their way out would crowd into the instances of those that stay, whose memory never shrinks. */
const MOST_DEPARTURES = 8;

/** An element's hold on an engine. */
export interface Lease<E> {
  engine: E;
  /** Frees the engine. After a trap its instance takes no new engine, and evicts any that can no longer run. */
  end(hasTrapped: boolean): void;
}

/** Gives an element an engine. It calls `onEvicted` if another engine's trap has left this one unable to run. */
export type LeaseEngine<E> = (onEvicted: () => void) => Promise<Lease<E>>;

/** The lease of an engine that a page has made itself. */
export function soleLease<E extends { free(): void }>(engine: E): Lease<E> {
  return { engine, end: (hasTrapped) => hasTrapped || engine.free() };
}

class Instance {
  readonly bindings = instantiate(saverBuild);
  /** One function for each engine in it, to call if another traps. */
  readonly tenants = new Set<() => void>();
}

const instances = new Set<Instance>();
const departures = new Set<Promise<void>>();

/** Calls `finish` in a later task, by when an element that is only being moved is back. */
export function afterDeparture(finish: () => void): void {
  const departure: Promise<void> = new Promise((resolve) => setTimeout(resolve)).then(() => {
    departures.delete(departure);
    finish();
  });
  departures.add(departure);
}

function leastCrowded(): Instance {
  if (instances.size >= MOST_INSTANCES) {
    return [...instances].reduce((best, other) => (other.tenants.size < best.tenants.size ? other : best));
  }
  const instance = new Instance();
  instances.add(instance);
  return instance;
}

/** A trap spoils only its own engine, unless it has used up the stack that they all share. */
function canRun(engine: SaverEngine): boolean {
  try {
    engine.setting("rule");
    return true;
  } catch {
    return false;
  }
}

export async function leaseSaver(onEvicted: () => void): Promise<Lease<SaverEngine>> {
  if (departures.size > MOST_DEPARTURES) await Promise.all(departures);
  const instance = leastCrowded();
  let engine: SaverEngine | undefined;
  const onOtherTrapped = (): void => {
    if (!engine || !canRun(engine)) onEvicted();
  };
  const end = (hasTrapped: boolean): void => {
    if (hasTrapped) instances.delete(instance);
    if (instances.has(instance)) engine?.free();
    instance.tenants.delete(onOtherTrapped);
    // Dropping the instance is what gives its memory back to the browser.
    if (!instance.tenants.size) instances.delete(instance);
    if (hasTrapped) for (const tell of [...instance.tenants]) tell();
  };
  instance.tenants.add(onOtherTrapped);
  try {
    engine = new (await instance.bindings).SaverEngine(randomSeed());
    return { engine, end };
  } catch (error) {
    instances.delete(instance);
    throw error;
  }
}
