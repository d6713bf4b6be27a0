// Rewrites what a judge's compiler accepts into what this one does. No line is added or removed.

import { TOKEN, withLongFormats } from "./tokens.js";

const NAME_CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g;
const INITIALISED_ARRAY = /^program\.\w+:(\d+):\d+: error: variable-sized object may not be initialized/gm;
/** As in `solve(read(), read())`. */
const CALLED_TWICE_IN_ARGUMENTS = /\w\((?:[^(){};]*,)? *(\w+(?:<[\w ]+>)?\(\)) *, *\1/;

/**
 * Turns MSVC's %I64d and GNU's %Ld into %lld, and gives `main` its type.
 * @param {string} program
 */
export function portable(program) {
  return program
    .replace(/^([ \t]*)(?:void[ \t]+)?(?=main[ \t]*\()/m, (start, indent, offset) => {
      const hasTypeAbove = /\w\s*$/.test(
        program
          .slice(0, offset)
          .replace(/#.*|\/\/.*/g, "")
          .slice(-100),
      );
      return hasTypeAbove ? start : `${indent}signed `;
    })
    .replace(TOKEN, (token) => withLongFormats(token, "I64|L|q"));
}

/**
 * The program's own names, such as `y1` or `next`, that a log shows to be the library's as well.
 * Which names those are differs from judge to judge.
 * @param {string} log
 */
export function clashingNames(log) {
  return [...new Set(Array.from(log.matchAll(NAME_CLASH), ([, used, defined]) => used ?? defined))];
}

/**
 * Mends the errors of a log that a judge's compiler may not give.
 * @param {string} program
 * @param {string} log
 */
export function mended(program, log) {
  const names = clashingNames(log);
  const lines = program
    .replace(TOKEN, (token, offset) => {
      const isMember = names.includes(token) && /(\.|->|\w::) *$/.test(program.slice(Math.max(0, offset - 9), offset));
      return names.includes(token) && !isMember ? `${token}_` : token;
    })
    .split("\n");
  // GCC allows `int a[n] = {0}`. A second declarator, whatever the type, can do the zeroing instead.
  for (const [, line] of log.matchAll(INITIALISED_ARRAY)) {
    lines[Number(line) - 1] = lines[Number(line) - 1].replace(
      /(\w+)((?: *\[[^\]]*\])+) *=? *\{+ *(?:0|false)? *\}+/g,
      "$1$2, *$1_zeroed = (__typeof__($1_zeroed))__builtin_memset($1, 0, sizeof $1)",
    );
  }
  return lines.join("\n");
}

/**
 * A log with the names that `mended` has changed put back.
 * @param {string} log
 * @param {string[]} renamed
 */
export function withOwnNames(log, renamed) {
  return log.replace(/\b(\w+)_\b/g, (word, name) => (renamed.includes(name) ? name : word));
}

/**
 * The habits of a program that work here, and not on every judge.
 * @param {string} program
 * @param {string[]} renamed
 */
export function notesOnHabits(program, renamed) {
  const notes = [];
  const names = renamed.map((name) => `“${name}”`).join(", ");
  if (names) notes.push(`Some judges will not compile this, as their library also declares ${names}.`);
  if (/%I64[diu]/.test(program)) notes.push("“%I64d” works here, as on a Windows judge. A Linux judge needs “%lld”.");
  const twice = CALLED_TWICE_IN_ARGUMENTS.exec(program);
  if (twice) {
    const line = program.slice(0, twice.index).split("\n").length;
    notes.push(`At line ${line}, the left “${twice[1]}” is called first here. GCC usually calls the right one first.`);
  }
  return notes;
}
