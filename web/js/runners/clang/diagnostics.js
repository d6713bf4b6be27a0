// Reads what Clang and its linker print.

import { fact } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";

export const SOURCE = { c: "program.c", "c++": "program.cpp" };

const MOST_WARNINGS = 3;
const MOST_LINES = 30;

/** Errors that a judge's GCC or MSVC would not give, each with what the page lacks. */
const NOT_HERE = /** @type {[RegExp, string][]} */ ([
  [
    /'((?:ext|tr1|bits|sys|boost|atcoder)\/(?!std[\w+]*(?:\.h)?')[^']*|windows\.h|intrin\.h)' file not found/,
    "the header <$1>",
  ],
  [/error: .*(__gnu_pbds|__gnu_cxx|\brope\b)/, "GCC's own containers"],
  [/error: .*'(_Find_first|_Find_next|__\w+|_mm\w+|_\w+_u(?:32|64))'(?! \(aka)/, "$1"],
  [/error: .*\b(?:in asm|inline asm|asm statement)/, "x86 assembly"],
  [/^\/usr\/.*method is not marked const/s, "GCC's leniency towards a comparison that is not “const”"],
  [/error: variable-sized object may not be initialized/, "initialisers for arrays of variable length"],
  [/error: .*(?:\b[gs]etrlimit|\brlimit|RLIMIT_\w+|setjmp|longjmp|pthread_\w+)\b/, "that part of the operating system"],
  [/(?:maximum|initial) memory too|array is too large/, `more than ${MOST_MEMORY / 2 ** 20} MB for arrays`],
]);

/**
 * The program's lines that a log names, in its order.
 * @param {string} log
 */
export function linesNamed(log) {
  return Array.from(log.matchAll(/^\/?program\.c(?:pp)?:(\d+):/gm), ([, line]) => Number(line));
}

/**
 * The lines of both halves of each thing that is defined twice.
 * @param {string} log
 */
export function linesRedefined(log) {
  return linesNamed(
    log.match(/^.*(?:redefinition|redeclared|previous (?:definition|declaration)).*/gm)?.join("\n") ?? "",
  );
}

/** @param {string} log */
export function warningsOf(log) {
  const warnings = log.matchAll(/^program\.c(?:pp)?:(\d+):\d+: warning: (.*?)(?: \[-W.*\])?$/gm);
  return Array.from(warnings, ([, line, text]) => `The compiler warns, at line ${line}: ${text}.`).slice(
    0,
    MOST_WARNINGS,
  );
}

/**
 * @param {string} log of a build that failed
 * @returns {import("../serve.js").Report}
 */
export function failureOf(log) {
  const messages = log.split(/^(?=\S+ (?:warning|(?:fatal )?error):)/m);
  const errors = messages.filter((message) => /^(\S+ )?(fatal )?error:/.test(message)).map(withoutLibrary);
  const [first = log] = errors;
  const facts = { errors: (errors.join("") || log).split("\n", MOST_LINES).join("\n"), line: linesNamed(first)[0] };
  for (const [pattern, lack] of NOT_HERE) {
    const [match] = first.match(pattern) ?? [];
    if (match) {
      const cause = `The compiler here does not offer ${match.replace(pattern, lack)}, though a judge's may.`;
      return { ...facts, ending: "unsupported", cause: fact("clang-says", cause) };
    }
  }
  return {
    ...facts,
    ending: "uncompiled",
    cause: fact("compiler-error", /error: (.*)/.exec(first.replace(/\S+\.o: /, ""))?.[1] ?? ""),
  };
}

/**
 * An error with only those of its notes that are about the program.
 * @param {string} message
 */
function withoutLibrary(message) {
  const [error, ...notes] = message.split(/^(?=\S+ note:|In file included)/m);
  return error + notes.filter((note) => note.startsWith("program.")).join("");
}
