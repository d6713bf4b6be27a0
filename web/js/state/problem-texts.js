// Questions about a problem's texts, none of which needs Python or the store.

import { isBlank, isSameContent, PROGRAMS, roleOf } from "../texts.js";
import { nextName, sameInput } from "./samples.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Text} Text */
/** @typedef {import("../python/types").Sample} Sample */
/** @typedef {import("../python/types").ProblemFiles} ProblemFiles */

/**
 * Whether the format is the visitor's work, which a draft must not overwrite unasked.
 * @param {Code} code
 */
export const isEdited = ({ format = "", drafted = "" }) => !isBlank(format) && !isSameContent(format, drafted);

/**
 * How much of a problem's statement is still there after a paste, from 0 to 1, counted in runs of three words.
 * @param {Code} code
 * @param {Text} pasted the whole of "Problem text" after the paste
 */
export function shareKept({ statement, samples }, pasted) {
  // If the box was emptied first, the samples are those of the last problem.
  if (isBlank(statement ?? "")) return statement !== undefined && samples?.length ? 0 : 1;
  const wordsOf = (/** @type {unknown} */ text) => String(text).trim().split(/\s+/);
  const length = Math.min(3, wordsOf(statement).length);
  const phrasesOf = (/** @type {string[]} */ words) =>
    words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));
  const [before, after] = [phrasesOf(wordsOf(statement)), new Set(phrasesOf(wordsOf(pasted)))];
  return before.filter((phrase) => after.has(phrase)).length / before.length;
}

/**
 * Some samples, followed by those of the others whose input is new. A name that is taken is replaced.
 * @param {Sample[]} known
 * @param {Sample[]} others
 */
export function withNew(known, others) {
  const all = [...known];
  for (const sample of others) {
    if (all.some((each) => sameInput(each, sample))) continue;
    all.push(all.some(({ name }) => name === sample.name) ? { ...sample, name: nextName("Sample", all) } : sample);
  }
  return all;
}

/**
 * The first line of the statement. Without one, the first line of another text has to serve.
 * @param {Code} code
 */
export function titleOf({ statement, format, program }) {
  const firstLine = (/** @type {Text | undefined} */ text) =>
    String(text ?? "")
      .trim()
      .split("\n", 1)[0]
      .replace(/^#+\s+/, "")
      .slice(0, 60);
  return firstLine(statement) || `Untitled: ${firstLine(format) || firstLine(program)}`;
}

/**
 * @param {ProblemFiles} files
 * @returns {Code}
 */
export function codeOf({ statement, languages, leftOut: _, ...texts }) {
  const chosen = PROGRAMS.map((box) => [box, languages[roleOf(box)]]).filter(([, id]) => id);
  return { ...texts, statement: statement || undefined, languages: Object.fromEntries(chosen) };
}
