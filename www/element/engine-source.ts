// Where each element gets its engine.
import type { Engine } from "./engine.ts";
import { type Lease, leaseSaver } from "./instances.ts";

const sources = new WeakMap<HTMLElement, () => Promise<Engine>>();

/** Has an element take its engines from `start`, from its next start on. */
export function setEngineSource(host: HTMLElement, start: () => Promise<Engine>): void {
  sources.set(host, start);
}

export async function leaseEngine(host: HTMLElement, onEvicted: () => void): Promise<Lease> {
  const start = sources.get(host);
  if (!start) return leaseSaver(onEvicted);
  const engine = await start();
  return { engine, end: (hasTrapped) => hasTrapped || engine.free() };
}
