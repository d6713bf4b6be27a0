// Gives each run a clock of its own. Many runs fit into a second, so a generator that is seeded by the real time would
// make the same input again and again. Python and compiled programs read the time through JavaScript's clocks too.

const LONGEST_SHIFT_MS = 365 * 24 * 3600 * 1000;

const { random } = Math; // A program may replace it.
let shiftMs = 0;

/** Milliseconds on a clock that is never shifted. */
export const realNow = performance.now.bind(performance);

/** Puts the worker's clocks ahead by a new random amount. They still run at the right speed. */
export function shiftClocks() {
  shiftMs = Math.floor(random() * LONGEST_SHIFT_MS);
}

export function installClocks() {
  const { now } = Date;
  const shiftedNow = () => now() + shiftMs;
  Date.now = shiftedNow;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (type, values, newTarget) => Reflect.construct(type, values.length ? values : [shiftedNow()], newTarget),
  });
  performance.now = () => realNow() + shiftMs;
}
