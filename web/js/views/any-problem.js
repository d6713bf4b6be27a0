// Loads the "Any problem" tab when it is first chosen, so that a visit to a puzzle pays nothing for it.

import { isAnyProblem } from "../state/any-problem.js";

/** @param {import("../state.js").Store} store */
export function loadProblemTab(store) {
  let isRequested = false;
  store.watch(
    () => [isAnyProblem(store.puzzle)],
    async (isChosen) => {
      document.body.dataset.tab = isChosen ? "any" : "puzzle";
      if (!isChosen || isRequested) return;
      isRequested = true;
      const tab = await import("./problem/tab.js").catch(() => null);
      if (tab) tab.showProblemTab(store);
      else store.tell({ level: "error", text: "This tab could not be loaded. Check your connection, and reload." });
    },
  );
}
