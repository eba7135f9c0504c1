// Runs in the page.
export const RUNS = 5;

/** Milliseconds for each of several runs. `prepare` is not timed, and the first run is a warm-up. */
export function timeRuns(prepare, work, runs = RUNS) {
  return Array.from({ length: runs + 1 }, () => {
    const subject = prepare();
    const start = performance.now();
    work(subject);
    const elapsed = performance.now() - start;
    subject?.free?.();
    return elapsed;
  }).slice(1);
}

export function repeat(times, action) {
  for (let turn = 0; turn < times; turn++) action();
}

export async function loadBench() {
  const { instantiate } = await import("/bench.js");
  const module = await WebAssembly.compileStreaming(fetch("/bench.wasm"));
  return instantiate(module);
}
