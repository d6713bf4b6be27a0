// What the page is busy with: the progress, the Stop button and body[data-state].

import { byId, field, fill, onClick } from "../dom.js";
import { CLASS_JOB, TASKS } from "../state/answers.js";
import { runProgram } from "../state/judging.js";
import { hasSolver } from "../tabs.js";

/** @param {import("../state.js").Store} store */
export function showActivity(store) {
  const { jobs, python } = store;
  const current = () => (python.state === "loading" ? python.loading : [...jobs.running.values()].at(-1));
  store.watch(
    () => [store.phase],
    (phase) => {
      document.body.dataset.state = phase;
    },
  );
  const isAtProgram = () => !store.puzzle || TASKS.some((task) => jobs.running.has(task));
  const isAtClass = () => jobs.running.has(CLASS_JOB) && document.querySelector("#class:not([hidden]) #check-all");
  const starter = () => (isAtClass() ? "check-all" : isAtProgram() ? "find-bug" : "solve");
  store.watch(
    () => [starter()],
    (id) => byId(id).after(byId("activity")),
  );
  store.watch(
    () => [jobs.running.size > 0, current()?.status, current()?.fraction],
    (canStop, status, fraction) => {
      field("stop").disabled = !canStop;
      byId("progress").hidden = byId("status").hidden = !status;
      fill(byId("status"), status);
      if (fraction === undefined) byId("progress").removeAttribute("value");
      else byId("progress").setAttribute("value", String(fraction));
    },
  );
  onClick("stop", () => {
    const id = starter() === "find-bug" && !jobs.running.has("search") ? "run-program" : starter();
    store.stop();
    byId(id).focus();
  });
  onClick("solve", () => store.solve());
  // In the capturing phase, or the editor would take it for a new line.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!hasSolver(store.tab) || event.composedPath().includes(byId("programs"))) runProgram(store);
      else store.solve();
    },
    { capture: true },
  );
}
