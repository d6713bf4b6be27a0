// Reads a draft of format 1, which held all of a tab's texts, as documents. See docs/formats.md.

import { CODE_BOXES, fingerprint, firstLine, isBlank, testsOf, versionOf } from "../texts.js";
import { codeIn, isPair, toJson } from "./json.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Pair} Pair */
/** @typedef {import("./documents.js").DocRecord} DocRecord */

/** @type {(list: unknown) => (Pair | Code)[]} */
const stepsIn = (list) =>
  (Array.isArray(list) ? list : []).flatMap((it) =>
    isPair(it) ? [it] : typeof it?.program === "string" ? [codeIn(it)] : [],
  );

/**
 * The draft's present texts come first, under the tab's name. Then come the earlier problems of its history, the
 * latest first. Their ids follow from their texts, so reading a draft twice makes no copies.
 * @param {string} tab
 * @param {any} draft
 * @returns {[id: string, record: DocRecord][]}
 */
export function documentsIn(tab, draft) {
  /** @param {Code} code */
  const problemOf = ({ statement = "", format, program }) =>
    tab === "any" ? String(statement).trim() || firstLine(format) || firstLine(program) : "";
  const { input, output, origin, hasOutput } = draft;
  const [replaced, undone] = [stepsIn(draft.replaced), stepsIn(draft.undone)];
  const steps = [...undone.filter((step) => "program" in step), ...replaced, { input, output, origin, hasOutput }];

  // A change of problem put the old pair in the history and then the old code, so a pair belongs to the next code.
  /** @type {Map<string, {codes: Code[], pairs: Pair[]}>} each list has the latest last */
  const problems = new Map();
  let problem = { codes: [codeIn(draft)], pairs: /** @type {Pair[]} */ ([]) };
  problems.set(problemOf(problem.codes[0]), problem);
  for (const step of steps.reverse()) {
    if ("input" in step) problem.pairs.unshift(step);
    else {
      problem = problems.get(problemOf(step)) ?? { codes: [], pairs: [] };
      problems.set(problemOf(step), problem);
      problem.codes.unshift(step);
    }
  }
  const now = Date.now();
  return [...problems.values()].map(({ codes, pairs }, age) => {
    const record = { ...recordOf(codes, pairs), tab, changed: now - age };
    if (age) return [`${tab}-${fingerprint(toJson([codes, pairs]))}`, { ...record, undone: [] }];
    return [tab, { ...record, undone: undone.filter((step) => "input" in step) }];
  });
}

/**
 * The latest code and pair, with the rest as their history. A test that was removed becomes a pair for Undo.
 * @param {Code[]} codes
 * @param {Pair[]} pairs
 */
function recordOf(codes, pairs) {
  const code = codes[codes.length - 1];
  /** @type {<T>(all: T[], present: T[]) => T[]} each once, and none of the present ones */
  const others = (all, present) => {
    const byJson = new Map(all.map((each) => [toJson(each), each]));
    for (const each of present) byJson.delete(toJson(each));
    return [...byJson.values()];
  };
  const versionsOf = (/** @type {Code} */ each) => CODE_BOXES.map((box) => versionOf(each, box));
  const removed = others(codes.flatMap(testsOf), testsOf(code));
  return {
    code,
    pair: pairs.at(-1) ?? { input: "", output: "" },
    earlier: others(codes.flatMap(versionsOf), versionsOf(code)).filter(({ text }) => !isBlank(text)),
    replaced: [...removed.map(({ input, answer }) => ({ input, output: answer ?? "" })), ...pairs.slice(0, -1)],
    hasRun: true,
  };
}
