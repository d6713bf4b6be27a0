// Trials that run side by side give the runs that they would give one after another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Crew } from "../../../web/js/runners/crew.js";

const trials = (program, ...inputs) => inputs.map((input) => ({ program, input, files: {} }));

async function outputsWith(cores, context) {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const roles = new Set();
  const prepare = async ({ role }) => ({
    async run({ input }) {
      roles.add(role);
      now += 2000;
      await new Promise((resolve) => setTimeout(resolve, input === "crash" ? 20 : 0));
      return { ending: input === "crash" ? "crash" : "finished", output: input };
    },
  });
  const crew = new Crew(cores, prepare);
  for (const role of ["yours", "trusted"]) await crew.add({ role, signal: new AbortController().signal });
  for (const _ of [1, 2, 3, 4]) await crew.run(trials("yours", "a", "b", "c"));
  const runs = await crew.run([...trials("yours", "a", "crash", "b", "c"), ...trials("trusted", "d", "e")]);
  crew.dismiss();
  return [runs.map((run) => run?.output), roles.size];
}

test("a slow program gets spare runners as far as there are cores, and the runs are the same", async (context) => {
  const outputs = ["a", "crash", undefined, undefined, "d", "e"];
  for (const [cores, runners] of [
    [1, 2],
    [2, 3],
    [16, 4],
  ])
    assert.deepEqual(await outputsWith(cores, context), [outputs, runners]);
});
