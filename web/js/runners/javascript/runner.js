// Runs JavaScript, as CodinGame and Node do.

import { libraryFiles } from "../../libraries/shelf.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { sandboxed } from "../sandbox.js";

const TIME_LIMIT = 5;

/**
 * @param {import("../runners.js").Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const [script] = await fetchFiles(["javascriptWorker"], "The sandbox for your program", job.signal);
  const { sources: modules } = await libraryFiles(/\.c?js$/);
  const conditions = { timeLimit: TIME_LIMIT, notes: [], excuses: [], slowness: [fact("slower-here")] };
  return { conditions, run: sandboxed(job, script, {}, { program: job.program, modules }) };
}
