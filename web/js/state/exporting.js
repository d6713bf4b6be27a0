// Actions that make a file for the visitor. Each resolves to undefined if it fails, which the store then reports.

import { isAttachment } from "../texts.js";

/** @typedef {import("../state.js").Store} Store */

const STATUS = "Preparing the file…";

/** @param {Store} store */
export function verdictsFile(store) {
  const { python, result } = store;
  return store.runOnce(result, STATUS, (...job) => python.ask("results.verdicts", [result.subject], ...job));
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
  const { name } = store.tab;
  return store.runOnce(`pack ${name} ${seed}`, STATUS, (...job) =>
    store.python.ask("inputs.pack", [name, seed], ...job),
  );
}
