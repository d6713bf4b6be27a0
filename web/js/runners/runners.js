// The way in to the runners: one for each language that the page can run, loaded when it is first needed.

import { loaded } from "../loading.js";

/**
 * @typedef {object} Job
 * @property {string} program
 * @property {string} language
 * @property {string} role whose program it is, such as "yours" for the visitor's. One job at a time may have a role
 * @property {AbortSignal} signal
 * @property {import("../types.js").Progress} progress
 *
 * @typedef {Pick<Job, "program" | "language" | "role">} Program
 *
 * @typedef {object} Runner
 * @property {import("../python/types").Conditions} conditions
 * @property {(trial: import("../python/types").Trial) => Promise<import("../python/types").Run>} run
 */

/** @type {Record<string, () => Promise<{prepare(job: Job): Promise<Runner>, warmUp?(program: Program): Promise<void>}>>} */
const RUNNERS = {
  python: () => import("./python/runner.js"),
  javascript: () => import("./javascript/runner.js"),
  c: () => import("./clang/runner.js"),
  cpp: () => import("./clang/runner.js"),
};

/** @param {string} language */
export function canRun(language) {
  return Object.hasOwn(RUNNERS, language);
}

/**
 * The compiled program and the sandbox are kept for the next job in the same role, so asking again is quick.
 * @param {Job} job in a language that can run
 */
export async function runnerFor(job) {
  return (await loaded(RUNNERS[job.language]())).prepare(job);
}

/**
 * Compiles a program ahead of time, if the browser has kept its compiler. It downloads no compiler, and runs nothing.
 * @param {Program} program
 */
export async function warmUp(program) {
  const { language } = program;
  try {
    if (canRun(language)) await (await RUNNERS[language]()).warmUp?.(program);
  } catch {
    // The first run will meet the same fault, and report it.
  }
}
