// Run and "Find my bug": Python chooses the inputs and judges the runs, and the runners run the programs.

import { BOX_NAMES, roleOf } from "../texts.js";
import { LANGUAGES } from "./languages.js";
import { canRun, runnerFor } from "./runners.js";

/** @typedef {import("../python/types").Trial} Trial */
/** @typedef {import("../python/types").Finding} Finding */
/** @typedef {{box: import("../texts.js").ProgramBox, program: string, language: string}} Program */
/**
 * A request that starts a task, and its arguments after the problem and the programs.
 * @typedef {[name: "judging.run" | "judging.runSet" | "judging.find" | "judging.shrink", ...unknown[]]} Request
 */

/**
 * @param {object} task
 * @param {Request} task.request
 * @param {string | import("../python/types").ProblemTexts} task.problem
 * @param {Program[]} task.programs
 * @param {(soFar: Finding) => void} [task.onFailure] hears of each failure that a search finds on its way to the smallest
 * @param {import("../python/python.js").Python} python
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<Finding>}
 */
export async function judge({ request: [name, ...rest], problem, programs, onFailure }, python, signal, progress) {
  const foreign = programs.find(({ language }) => !canRun(language));
  if (foreign) return cannotRun(foreign, typeof problem === "string" ? problem : "FOLDER");
  /** @type {Map<string, import("./runners.js").Runner>} by role */
  const runners = new Map();
  /** @type {(role: string, program: string, language: string) => Promise<unknown>} */
  const prepare = async (role, program, language) =>
    runners.set(role, await runnerFor({ program, language, role, signal, progress }));
  for (const { box, program, language } of programs) await prepare(roleOf(box), program, language);
  const conditions = Object.fromEntries([...runners].map(([role, runner]) => [role, runner.conditions]));
  let step = await python.ask(name, /** @type {any} */ ([problem, conditions, ...rest]), signal);
  while (!step.finding) {
    for (const [role, source] of Object.entries(step.sources)) {
      if (!runners.has(role)) await prepare(role, source, "python");
    }
    if (step.soFar) onFailure?.(step.soFar);
    progress(step.status, step.progress);
    step = await python.ask("judging.resume", [await runAll(step.trials, runners)], signal);
  }
  return step.finding;
}

/**
 * Each program takes its trials in order, beside the other programs. After a run that does not finish, the rest of
 * that program's trials are skipped.
 * @param {Trial[]} trials
 * @param {Map<string, import("./runners.js").Runner>} runners
 */
async function runAll(trials, runners) {
  /** @type {(import("../python/types").Run | null)[]} */
  const runs = trials.map(() => null);
  const work = [...runners].map(async ([role, runner]) => {
    for (const [index, trial] of trials.entries()) {
      if (trial.program !== role) continue;
      const run = await runner.run(trial);
      runs[index] = run;
      if (run.ending !== "finished") return;
    }
  });
  // If one runner fails, the others must end too before the next task may use their sandboxes.
  await Promise.allSettled(work);
  await Promise.all(work);
  return runs;
}

/**
 * @param {Program} program
 * @param {string} problem as a terminal names it
 * @returns {Finding}
 */
function cannotRun({ box, language }, problem) {
  const name = LANGUAGES.find(({ id }) => id === language && id !== "other")?.label ?? "this language";
  const flag = box === "program" ? "" : ` --${box} COMMAND`;
  return {
    result: "unjudged",
    headline: `The page cannot run ${name}.`,
    lead: [
      `It runs Python, C, C++ and JavaScript. If ${BOX_NAMES[box]} is in one of those, choose it in the menu above its box.`,
    ],
    details: [
      `In a terminal, “verdictpad stress ${problem}${flag} -- COMMAND” finds the smallest failing input in any language.`,
    ],
    unchecked: [],
    doubt: null,
    program: roleOf(box),
    errors: "",
    line: null,
    shown: null,
    failsSample: false,
    tests: [],
  };
}
