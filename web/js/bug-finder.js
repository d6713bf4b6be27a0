// "Find my bug": Python chooses the inputs and judges the runs, and the sandbox runs the visitor's program.

import { onClick } from "./dom.js";
import { clear, revealMessages, show } from "./results/messages.js";
import { Sandbox } from "./runners/sandbox.js";
import { chosenSeed } from "./tricky-tests.js";

/** @typedef {import("./types.js").Finding} Finding */
/** @typedef {import("./main.js").Parts} Parts */

const SLOWER = "Python runs slower in a browser, so a program that only just ran out of time may pass a judge.";

/**
 * @param {Parts} parts
 * @param {import("./solver.js").Solver} solver
 */
export function offerBugFinder(parts, solver) {
  const { activity, workspace } = parts;
  onClick("find-bug", () => {
    const seed = chosenSeed();
    if (!seed) return;
    activity.run(async (signal) => {
      clear("notices");
      try {
        if (workspace.program.isBlank) throw new Error("Paste a Python program into “Your program” first.");
        return present(await search(parts, seed, signal), parts, solver);
      } finally {
        requestAnimationFrame(() => document.querySelector("#notices .message") && revealMessages());
      }
    }, "finder-actions");
  });
}

/**
 * @param {Parts} parts
 * @param {string} seed
 * @param {AbortSignal} signal
 */
async function search({ python, activity, workspace }, seed, signal) {
  const program = workspace.program.text.toString();
  const sandbox = await Sandbox.open(await python.ask("harness", [], signal), signal, activity.progress);
  try {
    let step = await python.ask("start_search", [workspace.puzzle.name, seed], signal);
    while ("trial" in step) {
      activity.progress(step.trial.status, step.trial.progress);
      step = await python.ask("continue_search", [await sandbox.run(program, step.trial)], signal);
    }
    return step.finding;
  } finally {
    sandbox.close();
  }
}

/**
 * @param {Finding} finding
 * @param {Parts} parts
 * @param {import("./solver.js").Solver} solver
 * @returns {"done"}
 */
function present({ headline, details, failure }, { workspace }, solver) {
  const isBug = failure && failure.fault !== "unsupported";
  if (isBug) {
    workspace.replace({ input: failure.input, output: failure.output });
    solver.results.selected = 1; // Its proof opens if no verdict is wrong or missing.
  }
  const loaded = "The failing input and your program's output are now in the boxes.";
  show("notices", [
    {
      level: isBug ? "error" : failure ? "warning" : "note",
      title: headline,
      text: details.join(" "),
      hint: isBug ? `${loaded} ${failure.fault === "time-out" ? SLOWER : ""}` : "",
      code: failure?.errors,
    },
  ]);
  return "done";
}
