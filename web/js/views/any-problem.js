// Loads a problem's tab, and the lists of problems and libraries, when first wanted. A first visit pays nothing for them.

import { byId, field, fill } from "../dom.js";
import { loaded } from "../loading.js";
import { reload } from "../offline/release.js";

/** @type {import("../types.js").Notice} some browsers never fetch a script again once it has failed, hence the offer */
const NOT_LOADED = {
  level: "error",
  text: "This tab could not be loaded. Check your connection.",
  offers: [{ label: "Reload", act: reload }],
};

/** @param {import("../state.js").Store} store */
export function loadProblemTab(store) {
  let isRequested = false;
  store.watch(
    // A failed load is tried again with Python's, so that one Retry brings both.
    () => [!store.puzzle, store.python.state],
    async (isChosen, _python) => {
      document.body.dataset.tab = isChosen ? "any" : "puzzle";
      if (!isChosen || isRequested) return;
      isRequested = true;
      const tab = await import("./problem/tab.js").catch(() => null);
      isRequested = tab !== null;
      if (!tab) return store.tell(NOT_LOADED);
      tab.showProblemTab(store);
      if (store.sheet.notices.includes(NOT_LOADED)) store.tell();
    },
  );
}

/** @param {import("../state.js").Store} store */
export function offerProblemList(store) {
  const list = byId("problem-list");
  list.addEventListener("toggle", async () => {
    const view = list.matches(":popover-open") && (await import("./problem-list.js").catch(() => null));
    if (view) view.drawProblemList(store, list);
    else fill(list, view === null && "The list could not be loaded. Check your connection, and reload.");
  });
}

export function offerLibraries() {
  const [list, chooser] = [byId("libraries"), field("library-file")];
  /** @param {(view: typeof import("./libraries.js")) => unknown} action */
  const withView = (action) => loaded(import("./libraries.js")).then(action, ({ message }) => fill(list, message));
  list.addEventListener("toggle", () => list.matches(":popover-open") && withView((view) => view.drawLibraries()));
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    withView((view) => view.addLibraries(files));
  });
}
