// Run and "Find my bug": Python chooses the inputs and judges the runs, and the runners run the programs.

import { BOX_NAMES, roleOf } from "../texts.js";
import { Crew } from "./crew.js";
import { LANGUAGES } from "./languages.js";
import { canRun, runnerFor } from "./runners.js";

export { canRun };

/** @typedef {import("../python/types").Finding} Finding */
/** @typedef {{box: import("../texts.js").ProgramBox, program: string, language: string}} Program */
/**
 * A request that starts a task, and its arguments after the problem and the programs.
 * @typedef {[name: "judging.run" | "judging.runSet" | "judging.find" | "judging.shrink" | "classes.takeTurn" | "classes.makeHandout" | "answering.solve" | "answering.checkSet" | "answering.pack", ...unknown[]]} Request
 */

/**
 * @param {object} task
 * @param {Request} task.request
 * @param {string | import("../python/types").ProblemTexts} task.problem
 * @param {Program[]} task.programs
 * @param {(soFar: Finding) => void} [task.onFailure] hears of each failure that a search finds on its way to the smallest
 * @param {boolean} [task.isAside] whether it needs sandboxes of its own, so that Run or a search can go on beside it
 * @param {import("../python/python.js").Python} python
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<Finding>}
 */
export async function judge(
  { request: [name, ...rest], problem, programs, onFailure, isAside },
  python,
  signal,
  progress,
) {
  const foreign = programs.find(({ language }) => !canRun(language));
  if (foreign) return cannotRun(foreign, typeof problem === "string" ? problem : "FOLDER");
  const crew = new Crew(undefined, (job) => runnerFor(isAside ? { ...job, role: `${job.role}, aside` } : job));
  const part = /** @type {"judging" | "classes" | "answering"} */ (name.split(".")[0]);
  try {
    for (const { box, program, language } of programs)
      await crew.add({ program, language, role: roleOf(box), signal, progress });
    let step = await python.ask(name, /** @type {any} */ ([problem, crew.conditions, ...rest]), signal);
    while (!step.finding) {
      if (step.soFar) onFailure?.(step.soFar);
      progress(step.status, step.progress);
      // If this request fails, so will the next.
      if (crew.hasCoreToSpare && step.trials.length > 2) python.ask(`${part}.makeAhead`, [], signal).catch(() => {});
      step = await python.ask(`${part}.resume`, [await crew.run(step.trials)], signal);
    }
    return step.finding;
  } finally {
    crew.dismiss();
  }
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
    reason: "page limit",
    doubt: null,
    program: roleOf(box),
    errors: "",
    line: null,
    shown: null,
    tests: [],
  };
}
