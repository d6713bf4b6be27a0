// Tells whether a pasted statement is one that a document already has.
//
// The test is strict. An easy and a hard version may differ in one digit, and to merge them would blame right programs,
// whereas a needless new problem costs the visitor only a line in the list.

import { fingerprint, isBlank } from "../texts.js";

/** @typedef {import("../storage/documents.js").DocRecord} DocRecord */
/** @typedef {import("../texts.js").Text} Text */

/** @param {Text} text */
const wordsOf = (text) => ` ${String(text).trim().replace(/\s+/g, " ")} `;

/** @param {Text} statement */
export const fingerprintOf = (statement) => fingerprint(wordsOf(statement));

/**
 * The statement in the box or, if that has been emptied, the last one that it held.
 * @param {DocRecord} record
 */
export function statementOf({ code: { statement = "" }, earlier }) {
  return isBlank(statement) ? (earlier.findLast(({ box }) => box === "statement")?.text ?? "") : statement;
}

/**
 * The id of the document that a pasted statement belongs to, if any. It may be the same copy as before, or one that
 * takes in more or less of the judge's page.
 * @param {Text} pasted
 * @param {Text} plain the same copy as plain text. Two problems may share that, as it can lack their formulas
 * @param {[id: string, record: DocRecord][]} documents in the order of preference
 */
export function ownerOf(pasted, plain, documents) {
  const [words, known] = [wordsOf(pasted), fingerprintOf(pasted)];
  /** @param {[string, DocRecord]} entry */
  const isSameCopy = ([, record]) =>
    record.knownBy?.includes(known) || [words, wordsOf(plain)].includes(wordsOf(statementOf(record)));
  /** @param {[string, DocRecord]} entry */
  const isLongerOrShorter = ([, record]) => {
    const [shorter, longer] = [wordsOf(statementOf(record)), words].sort((a, b) => a.length - b.length);
    return 2 * shorter.length >= longer.length && longer.includes(shorter);
  };
  return (documents.find(isSameCopy) ?? documents.find(isLongerOrShorter))?.[0];
}
