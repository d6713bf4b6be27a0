// Scrolls to what the visitor has asked for, where the screen is too small to hold everything.

import { byId } from "../dom.js";

/** For each subject, the parts that should be seen; where they do not all fit, the last wins. */
const PARTS = {
  messages: ["messages"],
  run: ["program-panel", "run"],
  search: ["program-panel", "finding"],
  tests: ["tests"],
  class: ["class"],
  result: ["why", "verdicts-panel", "messages"],
  proof: ["verdicts-panel", "why"],
};

/** @param {import("../state.js").Store} store */
export function followAttention(store) {
  store.watch(
    () => [store.attention],
    (attention) => {
      if (!attention) return;
      // On a wide screen the workspace is one screen high, but an open lesson may have pushed it down.
      if (byId("workspace").offsetHeight <= innerHeight) reveal(byId("workspace"));
      for (const id of PARTS[attention.on]) reveal(byId(id));
    },
  );
}

/**
 * Scrolls as little as it can. Of something taller than the screen, it shows the top.
 * @param {HTMLElement} part
 */
export function reveal(part) {
  if (part.offsetHeight) part.scrollIntoView({ block: part.offsetHeight > innerHeight ? "start" : "nearest" });
}
