// The generated inputs: all joined in one, one kind at a time, or each in a zip.

import { button, byId, field, fill, html, onClick } from "../dom.js";
import { packFile } from "../state/exporting.js";
import { loadGenerated } from "../state/opening.js";
import { unfold } from "./about.js";
import { copyFile, downloadFile } from "./export.js";

/** @typedef {import("../state.js").Store} Store */

/** @param {Store} store */
export function showTrickyTests(store) {
  const describe = () => {
    const { catches } = store.tab.kinds.find(({ name }) => name === field("kind").value) ?? store.tab.kinds[0];
    fill(byId("catches"), `${catches[0].toUpperCase()}${catches.slice(1)}.`);
  };
  store.watch(
    () => [store.tab],
    ({ kinds }) => {
      if (!kinds.length) return;
      fill(byId("kind"), ...kinds.map(({ name }) => html("option", {}, name)));
      field("kind").value = (kinds[1] ?? kinds[0]).name; // The first is the sample, which has a button of its own.
      describe();
    },
  );
  byId("kind").addEventListener("change", describe);
  fill(byId("joined-actions"), ...joinedInputButtons(store));
  onClick("load-kind", () => withSeed((seed) => loadGenerated(store, field("kind").value, seed)));
  onClick("download-pack", () =>
    withSeed((seed) => downloadFile(packFile(store, seed), `${store.tab.name}-tests.zip`)),
  );
}

/**
 * The route for a program that the page cannot run. Each button also loads the input, ready for the output to come.
 * @param {Store} store
 * @param {() => unknown} [onLoaded]
 */
export function joinedInputButtons(store, onLoaded) {
  const load = (/** @type {string} */ seed) => loadGenerated(store, null, seed).finally(onLoaded);
  return [
    button("Copy the tricky input", (self) => withSeed((seed) => copyFile(store, load(seed), self))),
    button("Download it", () => withSeed((seed) => downloadFile(load(seed), `${store.tab.name}-tricky.in`))),
  ];
}

/** @param {(seed: string) => unknown} action is not called if the seed is no good; the visitor is shown why */
export function withSeed(action) {
  const seed = field("seed");
  if (seed.validity.valid) return action(String(seed.valueAsNumber));
  unfold("tricky");
  seed.reportValidity();
}
