// Ways in which the page's Python differs from a judge's, that no exception gives away.

import { fact } from "../facts.js";

/** @typedef {import("../../python/types").Trial} Trial */
/** @typedef {import("../../python/types").Run} Run */

const CALLS_HASH = /(?<![.\w])hash\(/;
/** A program that defines a hash has no use for the values of Python's own, or hands them straight back to Python. */
const DEFINES_HASH = /\bdef (__)?hash/;
/** A number from a million to below a billion. That is the size of a sieve or a table, and too small for a modulus. */
const TABLE_SIZE = /(?<!limit\(|size\(|[\d.])(10 ?\*\* ?[6-8]|(1 ?<< ?|2 ?\*\* ?)2\d|\de[6-8]|\d(_?\d){6,7})(?![\d_])/;

/**
 * What could explain any failure of a program.
 * @param {string} program
 */
export function doubtsAbout(program) {
  return CALLS_HASH.test(program) && !DEFINES_HASH.test(program) ? [fact("python-narrow-hash")] : [];
}

/**
 * A program that was written for PyPy may fill a large table whatever its input is, and need all its time for that
 * here. So its time-out is in doubt, unless another run has shown that it can be quick.
 * @param {string} program
 * @param {(trial: Trial) => Promise<Run>} run
 * @returns {(trial: Trial) => Promise<Run>}
 */
export function doubtingSlowStarts(program, run) {
  let mayStartSlowly = TABLE_SIZE.test(program);
  return async (trial) => {
    const ran = await run(trial);
    if (ran.ending === "finished" && ran.seconds < trial.seconds / 2) mayStartSlowly = false;
    return mayStartSlowly && ran.ending === "time-out" ? { ...ran, doubts: [fact("python-slow-start")] } : ran;
  };
}
