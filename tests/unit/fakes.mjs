/** The browser's history, which like the real one travels only a moment after it is asked to. */
export function fakeBrowser(hash = "") {
  const entries = [{ state: null, hash }];
  const browser = { entries, index: 0, hasLeft: false, onPop: () => {} };
  const entryFor = (state, address) => ({
    state: structuredClone(state),
    hash: address.replace(/^[^#]*/, ""),
  });
  const push = (entry) => entries.splice(++browser.index, Infinity, entry);
  browser.location = {
    pathname: "/",
    search: "",
    get hash() {
      return entries[browser.index].hash;
    },
  };
  browser.history = {
    get state() {
      return structuredClone(entries[browser.index].state);
    },
    pushState: (state, _, address) => push(entryFor(state, address)),
    replaceState: (state, _, address) => entries.splice(browser.index, 1, entryFor(state, address)),
    go: (steps) =>
      queueMicrotask(() => {
        browser.hasLeft = browser.index + steps < 0;
        if (!entries[browser.index + steps]) return;
        browser.index += steps;
        browser.onPop();
      }),
  };
  /** As typing in the address bar does. */
  browser.visit = (typed) => {
    push({ state: null, hash: typed });
    browser.onPop();
  };
  return browser;
}

/** Lets everything that is waiting on a promise run. */
export const settle = () => new Promise(setImmediate);

/**
 * Stops time for one test, and gives the function that moves it on. Node's own mock timers hang in
 * Node 18.
 */
export function fakeClock(context) {
  let now = 1000;
  const timers = new Map();
  context.mock.method(performance, "now", () => now);
  context.mock.method(
    globalThis,
    "setTimeout",
    (run, delay) => timers.set(run, now + delay) && run,
  );
  context.mock.method(globalThis, "clearTimeout", (run) => timers.delete(run));
  return (milliseconds) => {
    now += milliseconds;
    for (const [run, due] of timers) if (due <= now && timers.delete(run)) run();
  };
}

/** An activity's seat that records what it is told. */
export function fakeSeat() {
  const seat = { isWanted: true, spoken: [], nudges: [], motions: [] };
  return Object.assign(seat, {
    redraw: (motion) => seat.motions.push(motion),
    nudge: (direction) => seat.nudges.push(direction),
    announce: (text) => seat.spoken.push(text),
    setPath: (path) => Object.assign(seat, { path }),
    leave: () => Object.assign(seat, { isWanted: false }),
  });
}
