// Reads what Clang and its linker print.

import { fact } from "../facts.js";

export const SOURCE = { c: "program.c", "c++": "program.cpp" };

/**
 * @typedef {object} Diagnostic
 * @property {string} level such as "error"
 * @property {string} text
 * @property {number | null} line in the program; null if it is about the library, or comes from the linker
 * @property {string} quote the source under it, as Clang prints that
 * @property {string} place such as "program.cpp:3:7"
 * @property {Diagnostic[]} notes
 */

const MESSAGE =
  /^(?:(?<place>\S+): )?(?:fatal )?(?<level>error|warning|note): (?<text>.*)\n?(?<quote>(?: *\d* \|.*\n?)*)/gm;
const OWN_PLACE = /^\/?program\.c(?:pp)?:(\d+)/;
/** Warnings that come of widening: a format's 64-bit length, which formats.c translates, and `npos` as an argument. */
const OF_WIDENING = [
  /^format specifies type '[^']*\b(long|size_t|ptrdiff_t)\b(?! double).* has type .*\blong\b(?! double)/,
  /^implicit conversion .* to .*'(unsigned )?long'\)? changes value/,
];
const MOST_WARNINGS = 3;
const MOST_LINES = 30;

/**
 * @param {string} log
 * @param {string} wanted a level
 */
export function diagnosticsOf(log, wanted) {
  /** @type {Diagnostic[]} */
  const found = [];
  for (const { groups: { place = "", level, text, quote } = {} } of log.matchAll(MESSAGE)) {
    const plain = text.replace(/^\S+\.o: | \[-[Wf].*\]$/g, "");
    const diagnostic = { level, text: plain, line: lineIn(place), quote, place, notes: [] };
    (level === "note" ? found.at(-1)?.notes : found)?.push(diagnostic);
  }
  return found.filter(({ level }) => level === wanted);
}

/** @param {string} place */
export function lineIn(place) {
  return Number(OWN_PLACE.exec(place)?.[1]) || null;
}

/**
 * The line of the program that an error is at, or that led to it.
 * @param {Diagnostic} error
 */
export function ownLine({ line, notes }) {
  return line ?? notes.find((note) => note.line)?.line ?? null;
}

/** @param {string} log */
export function warningsOf(log) {
  return diagnosticsOf(log, "warning")
    .filter(({ line, text }) => line && !OF_WIDENING.some((pattern) => pattern.test(text)))
    .slice(0, MOST_WARNINGS)
    .map(({ line, text }) => ({ ...fact("compiler-warning", text), line }));
}

/**
 * Errors as Clang prints them, without the notes about the library, and quoting the lines as the visitor wrote them.
 * @param {Diagnostic[]} errors
 * @param {string} program
 * @param {string} source what was compiled in its place
 */
export function printed(errors, program, source) {
  const [written, compiled] = [program.split("\n"), source.split("\n")];
  const one = (/** @type {Diagnostic} */ { place, level, text, line, quote }) => {
    const isRewritten = line && written[line - 1] !== compiled[line - 1];
    return `${place && `${place}: `}${level}: ${text}\n${isRewritten ? `${String(line).padStart(5)} | ${written[line - 1] ?? ""}\n` : quote}`;
  };
  const all = errors.flatMap((error) => [error, ...error.notes.filter(({ line }) => line)]);
  return all.map(one).join("").split("\n", MOST_LINES).join("\n");
}
