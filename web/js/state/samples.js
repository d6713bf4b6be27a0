// The small tests that belong to a problem: its samples, and the failing inputs that were kept.

import { isPrinted, isSameContent } from "../texts.js";

/** @typedef {import("../python/types").Sample} Sample */

/** In characters. A longer failing input stays in Input, but is not kept as a test: storage has too little room. */
const LONGEST_KEPT = 20_000;
const MOST_KEPT = 20;

/** @type {(a: {input: string}, b: {input: string}) => boolean} */
export const sameInput = (a, b) => a.input.trim().split(/\s+/).join() === b.input.trim().split(/\s+/).join();

/**
 * Whether the boxes hold a test, unedited.
 * @param {import("../texts.js").Pair} pair
 * @param {Sample} test
 */
export const holdsTest = (pair, { input, answer }) =>
  isSameContent(pair.input, input) && (isPrinted(pair) || isSameContent(pair.output, answer ?? ""));

/**
 * Such as "Sample 3", with a number above any that the tests have.
 * @param {string} stem
 * @param {Sample[]} tests
 */
export function nextName(stem, tests) {
  const numbers = tests.map(({ name }) => Number(name.match(/\d{1,6}$/)?.[0] ?? 0));
  return `${stem} ${Math.max(tests.length, ...numbers) + 1}`;
}

/**
 * Keeps a failing input as a test.
 * @param {import("./draft.js").Draft} draft
 * @param {import("../python/types").Shown} failure
 */
export function keepAsTest(draft, { input, expected }) {
  const { samples = [], kept = [] } = draft.code;
  const test = { name: nextName("Found earlier", kept), input, answer: expected };
  if (
    input.length + (expected?.length ?? 0) > LONGEST_KEPT ||
    [...samples, ...kept].some((each) => sameInput(each, test))
  )
    return;
  draft.edit({ ...draft.code, kept: [...kept, test].slice(-MOST_KEPT) });
}

/**
 * @param {import("../state.js").Store} store
 * @param {Sample} test
 */
export function loadTest(store, { name, input, answer }) {
  store.replace(store.sheet, { input, output: answer ?? "", origin: "test" }, `The test “${name}”`);
}
