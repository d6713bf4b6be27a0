// The action behind "Find my bug".

import { PythonDownError } from "../python/python.js";
import { isBlank } from "./texts.js";

/** @typedef {import("../state.js").Store} Store */

const NOT_LOADED = "A part of the page could not be loaded. Check your connection, and reload.";

/**
 * @param {Store} store
 * @param {string} seed
 * @returns {Promise<void> | undefined}
 */
export function findBug(store, seed) {
  const { python, jobs } = store;
  if (jobs.running.has("search")) return; // It is for this very program, or it would have been ended.
  const { finder, desk } = store.sheet;
  finder.forget();
  store.tell();
  // Cancelling another job can cost Python its worker, and with that its place in the search.
  const startOverIfLost = () => python.state === "loading" && jobs.cancel("search") && findBug(store, seed);
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal, progress) => {
    if (isBlank(desk.code.program)) throw new Error("Paste a program into “Your program” first.");
    const [runners] = await Promise.all([store.load.search(), store.loadLanguages()]);
    signal.throwIfAborted();
    const search = { puzzle: desk.puzzle.name, program: String(desk.code.program), language: finder.language, seed };
    python.addEventListener("change", startOverIfLost, { signal });
    try {
      const finding = await runners.findBug(search, python, signal, progress);
      signal.throwIfAborted();
      present(store, finding);
    } finally {
      python.removeEventListener("change", startOverIfLost);
    }
  };
  return store.run("search", "Starting the search…", work, (error) => {
    if (error instanceof PythonDownError) return store.report(error, () => findBug(store, seed));
    const reason = error instanceof Error ? error.message : String(error);
    finder.note = error instanceof TypeError && /import/i.test(reason) ? NOT_LOADED : reason;
    store.attend("finding");
  });
}

/**
 * @param {Store} store
 * @param {import("../python/types").Finding} finding
 */
function present(store, finding) {
  const { sheet, desk } = store;
  const { failure, result } = finding;
  sheet.finder.finding = finding;
  if (failure) loadFailure(store);
  else if (desk.pair.origin === "search" && (result === "pass" || result === "layout")) {
    // The output in the box is an earlier program's, and would contradict the finding.
    store.replace(sheet, { output: "", origin: "search" }, null, { isBackground: true });
  }
  store.attend("finding");
}

/**
 * Puts the finding's input, and the program's output on it, in the boxes.
 * @param {Store} store
 */
export function loadFailure(store) {
  const { sheet } = store;
  if (!sheet.finder.finding?.failure) return;
  const { input, output, needsProof } = sheet.finder.finding.failure;
  const arrival = { query: needsProof ? undefined : null, isBackground: true };
  store.replace(sheet, { input, output, origin: "search", hasOutput: needsProof }, "The search", arrival);
}
