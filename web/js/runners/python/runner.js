// Runs Python, in a Pyodide of its own that has the whole standard library.

import { site } from "../../site.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { sandboxed } from "../sandbox.js";
import { doubtingSlowStarts, doubtsAbout } from "./doubts.js";

/** Twice a terminal's, as Python is about half as fast here. */
const TIME_LIMIT = 10;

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
  const setup = { files: { wasm, glue, library }, lockFile: site.lockFile, maxTouchPoints };
  const slowness = [fact("python-not-pypy"), fact("slower-here")];
  return {
    conditions: { timeLimit: TIME_LIMIT, notes: [], doubts: doubtsAbout(program), slowness },
    run: doubtingSlowStarts(program, sandboxed(job, script, setup, program)),
  };
}
