// Texts as drafts and links hold them in JSON. What is read may come from a stranger, so every field is checked.

import { CODE_BOXES, PROGRAMS, TEST_LISTS } from "../texts.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Pair} Pair */

/** @param {any} value */
export const isPair = (value) => typeof value?.input === "string" && typeof value.output === "string";

/** @param {any} value */
const isSample = (value) =>
  typeof value?.name === "string" &&
  typeof value.input === "string" &&
  (value.answer === null || typeof value.answer === "string");

/** @param {import("../texts.js").Part} part one with no attached file */
export function plain(part) {
  if (!("program" in part)) return { ...part, input: String(part.input), output: String(part.output) };
  const texts = CODE_BOXES.flatMap((box) => (part[box] === undefined ? [] : [[box, String(part[box])]]));
  return { ...part, ...Object.fromEntries(texts) };
}

/**
 * @param {any} json
 * @returns {Code}
 */
export function codeIn(json) {
  /** @type {(from: any, names: readonly string[]) => Record<string, string>} */
  const strings = (from, names) =>
    Object.fromEntries(names.filter((name) => typeof from[name] === "string").map((name) => [name, from[name]]));
  /** @type {Code} */
  const code = { program: "", ...strings(json, [...CODE_BOXES, "drafted"]) };
  if (json.languages) code.languages = strings(json.languages, PROGRAMS);
  for (const list of TEST_LISTS.filter((name) => Array.isArray(json[name]))) {
    code[list] = json[list].filter(isSample).map((/** @type {any} */ { name, input, answer, isOpenEnded }) => ({
      name,
      input,
      answer,
      ...(isOpenEnded === true && { isOpenEnded }),
    }));
  }
  return code;
}
