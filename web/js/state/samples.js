// The small tests that belong to a problem: its samples, and the failing inputs that were kept.

import { isPrinted, isSameContent } from "../texts.js";

/** @typedef {import("../python/types").Sample} Sample */
/** @typedef {import("../texts.js").Code} Code */

/** In characters. A longer failing input stays in Input, but is not kept as a test: storage has too little room. */
const LONGEST_KEPT = 20_000;
export const MOST_KEPT = 20;
const LONGEST_SAMPLE = 200_000;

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
 * Keeps a failing input as a test, and returns whether it is now among the tests.
 * @param {import("./doc.js").Doc} doc
 * @param {Pick<import("../python/types").Shown, "input" | "expected">} failure
 */
export function keepAsTest(doc, { input, expected }) {
  const { samples = [], kept = [] } = doc.code;
  const test = { name: nextName("Found earlier", kept), input, answer: expected };
  if ([...samples, ...kept].some((each) => sameInput(each, test))) return true;
  if (input.length + (expected?.length ?? 0) > LONGEST_KEPT) return false;
  doc.replaceCode((code) => ({ ...code, kept: [...(code.kept ?? []), test].slice(-MOST_KEPT) }));
  return true;
}

/**
 * The kept tests that still hold after a change. Their answers came from the trusted program, and they may break
 * a promise that only a new generator keeps.
 * @param {Code} before
 * @param {Code} after
 * @returns {Code}
 */
export function withoutStaleTests(before, after) {
  if (!after.kept?.length || after.kept !== before.kept) return after;
  const hasChanged = (/** @type {"trusted" | "generator"} */ box) =>
    !isSameContent(before[box] ?? "", after[box] ?? "");
  if (hasChanged("generator")) return { ...after, kept: [] };
  const isStale = hasChanged("trusted") && after.kept.some(({ answer }) => answer !== null);
  return isStale ? { ...after, kept: after.kept.map((test) => ({ ...test, answer: null })) } : after;
}

/** @param {import("../python/types").Shown} shown */
export const canBeSample = ({ input, isWhole }) => isWhole && input.length <= LONGEST_SAMPLE;

/**
 * Makes an input a sample with no answer. It is then known to be valid, and refutes any hunch that it breaks.
 * @param {Code} code
 * @param {string} input
 * @returns {Code}
 */
export function vouchFor(code, input) {
  const { samples = [], kept = [] } = code;
  const sample = { name: nextName("Valid input", samples), input, answer: null };
  return { ...code, samples: [...samples, sample], kept: kept.filter((test) => !sameInput(test, sample)) };
}

/**
 * @param {Code} code
 * @param {string} input of a sample whose answer's end was guessed
 * @param {string} [answer] if the guess was wrong
 * @returns {Code}
 */
export function settleSampleEnd(code, input, answer) {
  /** @param {Sample} sample */
  const settled = (sample) => ({ ...sample, answer: answer ?? sample.answer, isOpenEnded: false });
  return { ...code, samples: code.samples?.map((sample) => (sameInput(sample, { input }) ? settled(sample) : sample)) };
}

/**
 * @param {import("../state.js").Store} store
 * @param {Sample} test
 */
export function loadTest(store, { name, input, answer }) {
  store.replace(store.sheet, { input, output: answer ?? "", origin: "test" }, `The test “${name}”`);
}
