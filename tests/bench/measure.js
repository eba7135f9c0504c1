// Runs in the page.
const RUNS = 5;
const WARM_UP_MS = 60;

/** Milliseconds for one run. `prepare` is not timed. */
function timeRun({ prepare, work }) {
  const subject = prepare?.();
  const start = performance.now();
  work(subject);
  const elapsed = performance.now() - start;
  subject?.free?.();
  return elapsed;
}

/** Milliseconds for each run of each contestant. They take turns, and so share the machine's moods. */
export function timeInTurns(contestants, runs = RUNS) {
  for (const contestant of contestants) {
    for (let warmed = 0; warmed < WARM_UP_MS; ) warmed += timeRun(contestant);
  }
  const times = contestants.map(() => []);
  repeat(runs, () => {
    for (const [index, contestant] of contestants.entries()) times[index].push(timeRun(contestant));
  });
  return times;
}

export function repeat(times, action) {
  for (let turn = 0; turn < times; turn++) action();
}

export async function loadBench() {
  const { instantiate } = await import("/bench.js");
  const module = await WebAssembly.compileStreaming(fetch("/bench.wasm"));
  return instantiate(module);
}
