// Keeps storage in step as the visitor moves between tabs, and asks before the page goes with text that is not stored.

/**
 * Returns a function to call before a reload of the page's own, which says whether to go ahead.
 * @param {import("../state.js").Store} store
 */
export function guardTexts(store) {
  let hasAgreed = false;
  for (const type of ["storage", "pagehide", "pageshow"]) addEventListener(type, () => store.sync());
  document.addEventListener("visibilitychange", () => store.sync());
  addEventListener("beforeunload", (event) => {
    if (!store.sync() && !hasAgreed) event.preventDefault();
  });
  return () => {
    const isSaved = store.sync();
    if (isSaved && !store.hasOpenFiles) return true;
    const loss = isSaved
      ? "Reloading will close the files that you opened, and you will have to open them again."
      : "Some of your text is not saved, and reloading will lose it.";
    hasAgreed = confirm(`${loss} Reload all the same?`);
    return hasAgreed;
  };
}
