// Runs Python, in a Pyodide of its own that has the whole standard library.

import { site } from "../../site.js";
import { fetchFiles } from "../files.js";
import { Sandbox } from "../sandbox.js";

/** Twice a terminal's, as Python is about half as fast here. */
const TIME_LIMIT = 10;
const NOT_PYPY = "The page runs CPython, and a judge's PyPy can be many times faster.";

/**
 * @param {import("../search.js").Job} job
 * @returns {Promise<import("../search.js").Runner>}
 */
export async function prepare({ program, python, signal, progress }) {
  const harness = await python.ask("search.harness", [], signal);
  const [wasm, glue, library, script] = await fetchFiles(
    ["wasm", "glue", "wholeLibrary", "pythonWorker"],
    "The sandbox for your program",
    signal,
    (fraction) => progress("Loading the standard library…", fraction),
  );
  const { maxTouchPoints } = navigator;
  const setup = { files: { wasm, glue, library }, lockFile: site.lockFile, maxTouchPoints, harness, program };
  const sandbox = new Sandbox(script, setup, signal);
  return {
    conditions: { timeLimit: TIME_LIMIT, notes: [], doubt: "" },
    async run(trial) {
      const run = await sandbox.run(trial);
      return run.ending === "time-out" ? { ...run, cause: NOT_PYPY } : run;
    },
  };
}
