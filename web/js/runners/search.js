// "Find my bug": Python chooses the inputs and judges the runs, and a runner runs the visitor's program.

import { LANGUAGES } from "./languages.js";

/**
 * @typedef {object} Job
 * @property {string} program
 * @property {string} language
 * @property {import("../python/python.js").Python} python
 * @property {AbortSignal} signal aborted when the search is over, for whatever reason
 * @property {import("../types.js").Progress} progress
 *
 * @typedef {object} Runner
 * @property {import("../python/types").Conditions} conditions
 * @property {(trial: import("../python/types").Trial) => Promise<import("../python/types").Run>} run
 */

/** @type {Record<string, () => Promise<{prepare(job: Job): Promise<Runner>}>>} */
const RUNNERS = {
  python: () => import("./python/runner.js"),
  javascript: () => import("./javascript/runner.js"),
  c: () => import("./clang/runner.js"),
  cpp: () => import("./clang/runner.js"),
};

/**
 * @param {{puzzle: string, program: string, language: string, seed: string}} search
 * @param {import("../python/python.js").Python} python
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<import("../python/types").Finding>}
 */
export async function findBug({ puzzle, program, language, seed }, python, signal, progress) {
  if (!Object.hasOwn(RUNNERS, language)) return cannotRun(language, puzzle);
  const lifetime = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => lifetime.abort(signal.reason));
  try {
    const { prepare } = await RUNNERS[language]();
    const runner = await prepare({ program, language, python, signal: lifetime.signal, progress });
    let step = await python.ask("search.start", [puzzle, seed, runner.conditions], signal);
    while (!step.finding) {
      const trial = /** @type {import("../python/types").Trial} */ (step.trial);
      progress(trial.status, trial.progress);
      step = await python.ask("search.resume", [await runner.run(trial)], signal);
    }
    return step.finding;
  } finally {
    lifetime.abort();
  }
}

/**
 * @param {string} language
 * @param {string} puzzle
 * @returns {import("../python/types").Finding}
 */
function cannotRun(language, puzzle) {
  const name = language === "other" ? "this language" : LANGUAGES.find(({ id }) => id === language)?.label;
  return {
    result: "unjudged",
    headline: `The page cannot run ${name}.`,
    lead: ["It runs Python, C, C++ and JavaScript. If your program is in one of those, choose it under “Language”."],
    details: [
      `In a terminal, “verdictpad stress ${puzzle} -- COMMAND” finds the smallest failing input in any language.`,
    ],
    errors: "",
    line: null,
    failure: null,
  };
}
