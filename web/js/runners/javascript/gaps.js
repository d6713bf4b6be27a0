// Notices what a program looks for in our Node and does not find, so that it is not blamed for what we left out.

/** @type {Set<string>} */
const missed = new Set();

/** The prototype of each object that imitates one of Node's. A member that is missing is still `undefined`. */
export const PARTIAL = new Proxy(
  {},
  {
    get(inherited, key, receiver) {
      if (typeof key === "string" && !(key in inherited)) missed.add(key);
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
  missed.clear();
}

/**
 * The first name in a text that the program has looked for in vain.
 * @param {string} text
 */
export function gapNamedIn(text) {
  return text.match(/[\w$]+/g)?.find((word) => missed.has(word));
}
