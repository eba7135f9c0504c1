// Runs in the page.
const RUNS = 5;
const WARM_UP_MS = 60;

/** Milliseconds for each of several runs. `prepare` is not timed, nor is the warm-up. */
export function timeRuns(prepare, work, runs = RUNS) {
  const once = () => {
    const subject = prepare();
    const start = performance.now();
    work(subject);
    const elapsed = performance.now() - start;
    subject?.free?.();
    return elapsed;
  };
  for (let warmed = 0; warmed < WARM_UP_MS; ) warmed += once();
  return Array.from({ length: runs }, once);
}

export function repeat(times, action) {
  for (let turn = 0; turn < times; turn++) action();
}

export async function loadBench() {
  const { instantiate } = await import("/bench.js");
  const module = await WebAssembly.compileStreaming(fetch("/bench.wasm"));
  return instantiate(module);
}
