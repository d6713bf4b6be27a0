// Runs JavaScript, as CodinGame and Node do.

import { fetchFiles } from "../files.js";
import { Sandbox } from "../sandbox.js";

const TIME_LIMIT = 5;

/**
 * @param {import("../search.js").Job} job
 * @returns {Promise<import("../search.js").Runner>}
 */
export async function prepare({ program, signal }) {
  const [script] = await fetchFiles(["javascriptWorker"], "The sandbox for your program", signal);
  const sandbox = new Sandbox(script, { program }, signal);
  return { conditions: { timeLimit: TIME_LIMIT, notes: [], doubt: "" }, run: (trial) => sandbox.run(trial) };
}
