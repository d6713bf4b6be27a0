// Texts as storage and links hold them. A link may come from a stranger, so every field that is read is checked.

import { CODE_BOXES, PROGRAMS, TEST_LISTS } from "../texts.js";

/** @typedef {import("../texts.js").Code} Code */

/** @param {any} value */
export const isPair = (value) => typeof value?.input === "string" && typeof value.output === "string";

/** @param {any} value */
const isSample = (value) =>
  typeof value?.name === "string" &&
  typeof value.input === "string" &&
  (value.answer === null || typeof value.answer === "string");

/**
 * As `JSON.stringify`, but CodeMirror's text objects become strings. Left to themselves they would become lists of lines.
 * @param {unknown} value
 */
export const toJson = (value) =>
  JSON.stringify(value, function (key, converted) {
    return Array.isArray(converted) && converted !== this[key] ? String(this[key]) : converted;
  });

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
  for (const list of /** @type {const} */ ([...TEST_LISTS, "classTests"]).filter((name) => Array.isArray(json[name]))) {
    code[list] = json[list].filter(isSample).map((/** @type {any} */ { name, input, answer, isOpenEnded }) => ({
      name,
      input,
      answer,
      ...(isOpenEnded === true && { isOpenEnded }),
    }));
  }
  return code;
}
