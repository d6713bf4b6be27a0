// Runs JavaScript, as CodinGame and Node do.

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
  const conditions = { timeLimit: TIME_LIMIT, notes: [], doubts: [], slowness: [fact("slower-here")] };
  return { conditions, run: sandboxed(job, script, {}, job.program) };
}
