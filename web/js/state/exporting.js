// Actions that make a file for the visitor. Each resolves to undefined if it fails, or if it is under way already.

import { isAttachment } from "./texts.js";

/** @typedef {import("../state.js").Store} Store */

/** @param {Store} store */
export function verdictsFile(store) {
  const { subject } = store.result;
  return make(store, "verdicts", (...job) => store.python.ask("results.verdicts", [subject], ...job));
}

/**
 * The whole input, as UTF-8.
 * @param {Store} store
 */
export function inputFile(store) {
  const { input } = store.desk.pair;
  if (!isAttachment(input)) return Promise.resolve(new Blob([String(input)]));
  return make(store, "input", (...job) => store.python.ask("results.decoded", [input.file], ...job));
}

/**
 * @param {Store} store
 * @param {string} seed
 */
export function packFile(store, seed) {
  const { name } = store.puzzle;
  return make(store, "pack", (...job) => store.python.ask("inputs.pack", [name, seed], ...job));
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {import("./jobs.js").Work<Blob>} work
 */
async function make(store, name, work) {
  return store.jobs.running.has(name) ? undefined : store.run(name, "Preparing the file…", work);
}
