// What the page is busy with: the progress, the Stop button and body[data-state].

import { byId, field, fill, onClick } from "../dom.js";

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
  store.watch(
    () => [jobs.running.has("search")],
    (isSearching) => byId(isSearching ? "find-bug" : "solve").after(byId("activity")),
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
    const starter = byId(jobs.running.has("search") ? "find-bug" : "solve");
    store.stop();
    starter.focus();
  });
  onClick("solve", () => store.solve());
  // In the capturing phase, or the editor would take it for a new line.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      store.solve();
    },
    { capture: true },
  );
}
