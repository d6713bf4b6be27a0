// A runner reports what happened as a code with arguments. The words for each are in verdictpad/stress/facts/.

import { MOST_MEMORY } from "./limits.js";

/** @typedef {import("../python/types").Fact} Fact */

/**
 * @param {import("../python/types").Code} code
 * @param {unknown[]} values
 * @returns {Fact}
 */
export function fact(code, ...values) {
  return { code, arguments: values.map(String), line: null };
}

export const OUT_OF_MEMORY = fact("out-of-memory", MOST_MEMORY / 2 ** 20);

/** @param {unknown} error */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** @param {number} [depth] how many calls were on the stack, where the browser tells */
export function stackFull(depth) {
  return depth ? fact("stack-depth", Number(depth.toPrecision(2)).toLocaleString("en")) : fact("stack-full");
}
