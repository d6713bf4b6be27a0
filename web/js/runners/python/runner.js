// Runs Python, in a Pyodide of its own that has the whole standard library.

import { site } from "../../site.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { sandboxed } from "../sandbox.js";

/** Twice a terminal's, as Python is about half as fast here. */
const TIME_LIMIT = 10;
const CALLS_HASH = /(?<![.\w])hash\(/;
/** A program that defines a hash has no use for the values of Python's own, or hands them straight back to Python. */
const DEFINES_HASH = /\bdef (__)?hash/;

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
  const doubts = CALLS_HASH.test(program) && !DEFINES_HASH.test(program) ? [fact("python-narrow-hash")] : [];
  const slowness = [fact("python-not-pypy"), fact("slower-here")];
  return {
    conditions: { timeLimit: TIME_LIMIT, notes: [], doubts, slowness },
    run: sandboxed(job, script, setup, program),
  };
}
