// A visitor who moves on to the next problem may paste its programs before its statement. So until the next Run or
// search, a problem remembers what pasted programs replaced. If another statement comes first, they go with it.

import { isBlank, isPrinted, isSameContent, PROGRAMS, versionOf, withVersion } from "../texts.js";

/** @typedef {import("./doc.js").Doc} Doc */
/** @typedef {import("../texts.js").ProgramBox} ProgramBox */
/** @typedef {import("../texts.js").Version} Version */
/**
 * @typedef {object} Pastes
 * @property {Partial<Record<ProgramBox, Version>>} replaced what each box held before, which may be blank
 * @property {import("../python/types").Sample[]} [kept] the kept tests, which a new trusted program or generator spoils
 * @property {import("../texts.js").Pair} [printed] the pair, if the trusted program had printed its output
 */

/**
 * Call it just before a whole program is put in a box.
 * @param {Doc} doc
 * @param {ProgramBox} box
 */
export function notePaste(doc, box) {
  const { code, pair, hasRun } = doc.record;
  const { pastes = { replaced: {}, kept: code.kept, printed: isPrinted(pair) ? pair : undefined } } = doc.record;
  const known = pastes.replaced[box];
  // In a problem that has never run, the first program in a box counts as the problem's own.
  if (known && (hasRun || !isBlank(known.text))) return;
  doc.set({ pastes: { ...pastes, replaced: { ...pastes.replaced, [box]: versionOf(code, box) } } });
}

/**
 * The programs in the boxes are about to run, so from now on they are this problem's own.
 * @param {Doc} doc
 */
export function settlePastes(doc) {
  if (doc.record.hasRun && !doc.record.pastes) return;
  doc.set({ hasRun: true, pastes: undefined });
  doc.sync();
}

/**
 * Gives a problem back the programs that were pasted over, and returns the pasted ones.
 *
 * A program in a box that was empty, in a problem that has a statement and has never run, may belong to either
 * problem. It stays where it is, and is returned as `unsure`.
 * @param {Doc} doc
 * @param {boolean} hasStatement
 */
export function takePastes(doc, hasStatement) {
  const { code, pair, earlier, hasRun, pastes } = doc.record;
  const replaced = PROGRAMS.flatMap((box) => pastes?.replaced[box] ?? []).filter(
    ({ box, text }) => !isSameContent(text, code[box] ?? ""),
  );
  const back = replaced.filter(({ text }) => hasRun || !hasStatement || !isBlank(text));
  /** @param {Version[]} versions */
  const present = (versions) => versions.map(({ box }) => versionOf(code, box)).filter(({ text }) => !isBlank(text));
  const pasted = present(back);
  if (pastes) {
    const { kept, printed } = pastes;
    /** @param {Version} version */
    const isLeaving = (version) => pasted.some(({ text }) => isSameContent(text, version.text));
    doc.set({
      code: { ...back.reduce(withVersion, code), kept },
      pair: printed && isPrinted(pair) && isSameContent(printed.input, pair.input) ? printed : pair,
      earlier: earlier.filter((version) => !isLeaving(version)),
      pastes: undefined,
    });
  }
  return { pasted, unsure: present(replaced.filter((version) => !back.includes(version))) };
}
