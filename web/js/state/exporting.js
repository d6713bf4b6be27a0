// Actions that make a file for the visitor. Each resolves to undefined if it fails, which the store then reports.

import { loaded } from "../loading.js";
import { isAttachment } from "../texts.js";

/** @typedef {import("../state.js").Store} Store */

const STATUS = "Preparing the file…";

/** @param {Store} store */
export function verdictsFile(store) {
  const { result } = store;
  return store.runOnce(result, STATUS, (...job) => result.ask("results.verdicts", [], ...job));
}

/**
 * The whole input, as UTF-8.
 * @param {Store} store
 */
export function inputFile(store) {
  const { input } = store.doc.pair;
  if (!isAttachment(input)) return Promise.resolve(new Blob([String(input)]));
  return store.runOnce(input, STATUS, (...job) => store.python.ask("results.decoded", [input.file], ...job));
}

/**
 * @param {Store} store
 * @param {string} seed
 */
export function packFile(store, seed) {
  const { tab } = store;
  return store.runOnce(`pack ${tab.name} ${seed}`, STATUS, async (...job) =>
    (await loaded(import("./solver.js"))).askSolver(store, tab, ["answering.pack", seed], ...job),
  );
}
