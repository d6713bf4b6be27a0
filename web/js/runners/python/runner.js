// Runs Python, in a Pyodide of its own that has the whole standard library.

import { site } from "../../site.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { sandboxed } from "../sandbox.js";

/** Twice a terminal's, as Python is about half as fast here. */
const TIME_LIMIT = 10;
/** The worker interrupts a program at its time limit, which is far quicker than being replaced. */
const GRACE_MS = 1500;

/**
 * @param {import("../runners.js").Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const { program, signal, progress } = job;
  const [wasm, glue, library, script] = await fetchFiles(
    ["wasm", "glue", "wholeLibrary", "pythonWorker"],
    "The sandbox for your program",
    signal,
    (fraction) => progress("Loading the standard library…", fraction),
  );
  const { maxTouchPoints } = navigator;
  const setup = { files: { wasm, glue, library }, lockFile: site.lockFile, maxTouchPoints, graceMs: GRACE_MS };
  const slowness = [fact("python-not-pypy"), fact("slower-here")];
  const runOnce = sandboxed(job, script, setup, program);
  let hasBeenQuick = false;
  return {
    conditions: { timeLimit: TIME_LIMIT, notes: [], doubts: [], slowness },
    async run(trial) {
      const run = await runOnce(trial);
      // One quick run shows that the program fills no large table whatever its input is.
      hasBeenQuick ||= run.ending === "finished" && run.seconds < trial.seconds / 2;
      return { ...run, doubts: run.doubts.filter(({ code }) => !(hasBeenQuick && code === "python-slow-start")) };
    },
  };
}
