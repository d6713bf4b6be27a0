// Notices what a program looks for in our Node and does not find, so that it is not blamed for what we left out.

/** A program that keeps looking for missing members would be slowed by a stack trace for each. */
const MOST_LOOKS = 100;

/** @type {{name: string, line: number}[]} */
let missed = [];

/**
 * The innermost line of the program in a stack trace.
 * @param {Error} error
 */
export function lineOf({ stack }) {
  return Number(/program\.js:(\d+)/.exec(String(stack))?.[1]);
}

/** The prototype of each object that imitates one of Node's. A member that is missing is still `undefined`. */
export const PARTIAL = new Proxy(
  {},
  {
    get(inherited, key, receiver) {
      if (typeof key === "string" && !(key in inherited) && !key.startsWith("_events") && missed.length < MOST_LOOKS) {
        missed.push({ name: key, line: lineOf(new Error()) });
      }
      return Reflect.get(inherited, key, receiver);
    },
  },
);

/**
 * Marks an object as one that imitates only a part of one of Node's.
 * @template {object} T
 * @param {T} members
 * @returns {T}
 */
export function partial(members) {
  return Object.setPrototypeOf(members, PARTIAL);
}

export function forgetGaps() {
  missed = [];
}

/**
 * The missing member that an error may come of: one that it names, or that was looked for on its line.
 * @param {Error} error
 */
export function gapBehind(error) {
  const words = error.message.split(/[^\w$]+/);
  return missed.findLast(({ name, line }) => words.includes(name) || line === lineOf(error))?.name;
}
