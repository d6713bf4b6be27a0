// Makes the parts of the page and joins them.

import { Activity } from "./activity.js";
import { Address, puzzleInAddress } from "./address.js";
import { watchForFiles } from "./boxes/picker.js";
import { Workspace } from "./boxes/workspace.js";
import { offerBugFinder } from "./bug-finder.js";
import { onClick } from "./dom.js";
import { keepOffline } from "./offline/offline.js";
import { Opener } from "./opener.js";
import { Python } from "./python/python.js";
import { clear } from "./results/messages.js";
import { Solver } from "./solver.js";
import { offerTrickyTests } from "./tricky-tests.js";

/** @typedef {{python: Python, activity: Activity, workspace: Workspace}} Parts */

const python = new Python(); // First, as it takes the longest.
const activity = new Activity(python);
const workspace = new Workspace(puzzleInAddress());
const parts = { python, activity, workspace };
const solver = new Solver(parts);
const opener = new Opener(parts);
const address = new Address(workspace, solver);

workspace.onChange = (how) => {
  clear("notices");
  address.dropShared();
  solver.onChange(how);
};
solver.onSwitch = (puzzle) => address.carryTo(puzzle);
activity.onRecovery = () => solver.onChange("replaced");

function solveNow() {
  clear("notices");
  solver.solve();
}

onClick("solve", solveNow);
onClick("sample", () => workspace.replace({ input: workspace.puzzle.sample, output: "" }));
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    solveNow();
  },
  { capture: true },
);
watchForFiles((files, target) => opener.open(files, target));
offerTrickyTests(parts, opener);
offerBugFinder(parts, solver);
keepOffline(python, () => workspace.save());
address.follow();
