// The visitor's libraries. They are kept in a database of their own, since they serve every program and problem.

import { createStore, del, set, values } from "idb-keyval";
import { scope } from "../site.js";
import { sourcesIn } from "./unpack.js";

/** @typedef {{name: string, added: number, sources: import("./unpack.js").Sources}} Library */

const store = createStore(`verdictpad ${scope} libraries`, "libraries");
/** @type {Promise<unknown>} a run that is started just after a file was chosen must wait for that */
let adding = Promise.resolve();

/**
 * It takes the place of a library of the same name.
 * @param {File} file
 */
export function addLibrary(file) {
  const added = adding.then(async () => {
    const library = { name: file.name, added: Date.now(), sources: await sourcesIn(file) };
    await set(file.name, library, store).catch(() => {
      throw new Error("This browser would not keep it. Its storage may be full, or turned off.");
    });
  });
  adding = added.catch(() => {});
  return added;
}

/** @param {string} name */
export const removeLibrary = (name) => del(name, store);

/**
 * The newest first. A browser without storage has none.
 * @returns {Promise<Library[]>}
 */
export async function libraries() {
  const kept = await adding.then(() => values(store)).catch(() => []);
  return kept.sort((a, b) => b.added - a.added);
}

/**
 * The files of all the libraries, those of the newest first, with a `version` that changes whenever they do.
 * @param {RegExp} wanted matches their paths
 */
export async function libraryFiles(wanted) {
  const all = await libraries();
  const files = all
    .toReversed()
    .flatMap(({ sources }) => Object.entries(sources).filter(([path]) => wanted.test(path)));
  const sources = Object.fromEntries([...new Map(files)].reverse());
  return { sources, version: all.map(({ name, added }) => `${name} ${added}`).join() };
}
