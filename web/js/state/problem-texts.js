// Questions about a problem's texts, none of which needs Python or the store.

import { isBlank, isSameContent, PROGRAMS, roleOf } from "../texts.js";
import { nextName, sameInput } from "./samples.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../python/types").Sample} Sample */
/** @typedef {import("../python/types").ProblemFiles} ProblemFiles */

/**
 * Whether the format is the visitor's work, which a draft must not overwrite unasked.
 * @param {Code} code
 */
export const isEdited = ({ format = "", drafted = "" }) => !isBlank(format) && !isSameContent(format, drafted);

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
 * @param {ProblemFiles} files
 * @returns {Code}
 */
export function codeOf({ statement, languages, leftOut: _, ...texts }) {
  const chosen = PROGRAMS.map((box) => [box, languages[roleOf(box)]]).filter(([, id]) => id);
  return { ...texts, statement: statement || undefined, languages: Object.fromEntries(chosen) };
}
