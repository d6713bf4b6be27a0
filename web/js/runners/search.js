// "Find my bug": Python chooses the inputs and judges the runs, and a runner runs the visitor's program.

import { LANGUAGES } from "./languages.js";
import { canRun, runnerFor } from "./runners.js";

/**
 * @param {{puzzle: string, program: string, language: string, seed: string}} search
 * @param {import("../python/python.js").Python} python
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<import("../python/types").Finding>}
 */
export async function findBug({ puzzle, program, language, seed }, python, signal, progress) {
  if (!canRun(language)) return cannotRun(language, puzzle);
  const runner = await runnerFor({ program, language, role: "program", python, signal, progress });
  let step = await python.ask("search.start", [puzzle, seed, runner.conditions], signal);
  while (!step.finding) {
    const trial = /** @type {import("../python/types").Trial} */ (step.trial);
    progress(trial.status, trial.progress);
    step = await python.ask("search.resume", [await runner.run(trial)], signal);
  }
  return step.finding;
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
