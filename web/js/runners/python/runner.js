// Runs Python, in a Pyodide of its own that has the whole standard library.

import { libraryFiles } from "../../libraries/shelf.js";
import { sourcesIn } from "../../libraries/unpack.js";
import { fetchInParts } from "../../offline/parts.js";
import { site } from "../../site.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { sandboxed } from "../sandbox.js";

/** @typedef {import("./python-worker.js").Program} Program */

/** Each is a part of the site, under this name. */
const PACKAGES = ["atcoder", "more_itertools", "sortedcontainers"];
/** Twice a terminal's, as Python is about half as fast here. */
const TIME_LIMIT = 10;
/** The worker ends a program at its time limit by itself, and freeing a large table may then take seconds. */
const GRACE_MS = 6000;

/**
 * @param {import("../runners.js").Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const { signal, progress } = job;
  const [wasm, glue, library, script] = await fetchFiles(
    ["wasm", "glue", "wholeLibrary", "pythonWorker"],
    "The sandbox for your program",
    signal,
    (fraction) => progress("Loading the standard library…", fraction),
  );
  const { maxTouchPoints } = navigator;
  const setup = { files: { wasm, glue, library }, lockFile: site.lockFile, maxTouchPoints, graceMs: GRACE_MS };
  const slowness = [fact("python-not-pypy"), fact("slower-here")];
  /** @type {Program} */
  let program = { source: job.program, modules: (await libraryFiles(/\.py$/)).sources, unfetched: PACKAGES };
  let runOnce = sandboxed(job, script, setup, program);
  let hasBeenQuick = false;
  return {
    conditions: { timeLimit: TIME_LIMIT, notes: [], excuses: [], slowness },
    async run(trial) {
      let run = await runOnce(trial);
      while (run.cause?.code === "python-no-package" && program.unfetched.includes(run.cause.arguments[0])) {
        program = await withPackage(program, run.cause.arguments[0], signal);
        runOnce = sandboxed(job, script, setup, program);
        run = await runOnce(trial);
      }
      // One quick run shows that the program fills no large table whatever its input is.
      hasBeenQuick ||= run.ending === "finished" && run.seconds < trial.seconds / 2;
      return { ...run, excuses: run.excuses.filter(({ code }) => !(hasBeenQuick && code === "python-slow-start")) };
    },
  };
}

/**
 * @param {Program} program
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function withPackage({ source, modules, unfetched }, name, signal) {
  const [wheel] = await fetchInParts([name], () => {}, signal).catch(() => {
    signal.throwIfAborted();
    throw new Error(
      `The package “${name}” could not be loaded. It works offline only once it has been used. Try again.`,
    );
  });
  const files = Object.entries(await sourcesIn(new File([wheel], "packages.whl")));
  const own = files.filter(([path]) => path.startsWith(`packages/${name}/`));
  return {
    source,
    modules: { ...Object.fromEntries(own), ...modules },
    unfetched: unfetched.filter((each) => each !== name),
  };
}
