// "Find my bug": Python chooses the inputs and judges the runs, and a runner runs the visitor's program.

import { Sandbox } from "./sandbox.js";

/**
 * @param {{puzzle: string, program: string, language: string, seed: string}} search
 * @param {import("../python/python.js").Python} python
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<import("../python/types").Finding>}
 */
export async function findBug({ puzzle, program, seed }, python, signal, progress) {
  const sandbox = await Sandbox.open(await python.ask("search.harness", [], signal), signal, progress);
  try {
    let step = await python.ask("search.start", [puzzle, seed], signal);
    while (!step.finding) {
      const trial = /** @type {import("../python/types").Trial} */ (step.trial);
      progress(trial.status, trial.progress);
      step = await python.ask("search.resume", [await sandbox.run(program, trial)], signal);
    }
    return step.finding;
  } finally {
    sandbox.close();
  }
}
