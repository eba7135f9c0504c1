// A page's clock that moves only when a test says so. No test then depends on the machine's speed.

/** Runs in the page, before its own scripts. */
function replaceClock({ date, frameMs }) {
  const [RealDate, timers, stamps] = [Date, new Map(), new WeakMap()];
  const start = date ? new Date(...date).getTime() : Date.now();
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((onmessage) => Object.assign(port1, { onmessage }) && port2.postMessage(0));
  let [now, lastId] = [0, 0];

  performance.now = () => now;
  window.Date = class extends RealDate {
    static now = () => start + now;
    constructor(...parameters) {
      super(...(parameters.length ? parameters : [start + now]));
    }
  };
  window.setTimeout = (action, ms = 0) => {
    timers.set(++lastId, { action, due: now + Math.max(ms, 1) });
    return lastId;
  };
  window.requestAnimationFrame = (action) => setTimeout(() => action(now), frameMs);
  window.clearTimeout = (id) => timers.delete(id);
  window.cancelAnimationFrame = clearTimeout;

  const stamp = (event) => stamps.get(event) ?? stamps.set(event, now).get(event);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp(this);
    },
  });
  for (const type of ["pointermove", "pointerdown", "touchstart", "keydown", "wheel"]) {
    addEventListener(type, stamp, { capture: true, passive: true });
  }

  window.passTime = async (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, next] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!(next?.due <= end)) break;
      timers.delete(id);
      now = next.due;
      next.action();
      // What a timer has set going finishes before the next, as it would between two real tasks.
      await nextTask();
    }
    now = end;
  };
}

/**
 * Stops the clock of each page that this test opens, and gives a function that lets some milliseconds pass.
 * `date` is what `new Date` takes, and `frameMs` the time between two frames of the display.
 */
export async function stopClock(browser, test, { date, frameMs = 16 } = {}) {
  await browser.beforePages(test, replaceClock, { date, frameMs });
  return (ms) => browser.run((_, ms) => window.passTime(ms), ms);
}
