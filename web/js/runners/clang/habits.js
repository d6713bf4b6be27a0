// Rewrites what a judge's compiler accepts into what this one does, and notes where judges differ. Lines keep their numbers.

import { fact } from "../facts.js";
import { closing, near, rewritten, tokensOf } from "./tokens.js";

/** @typedef {import("./tokens.js").Token} Token */
/** @typedef {import("./diagnostics.js").Diagnostic} Diagnostic */

const NAME_CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;
const INITIALISED_ARRAY = "variable-sized object may not be initialized";
const ODD_SPACE = /[^\S\t\n\v\f\r \ufeff]/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const FULL_WIDTH_SPACE = "\u3000";

/**
 * The indexes at which a program declares `main`.
 * @param {Token[]} tokens
 */
function mainsIn(tokens) {
  let depth = 0;
  return tokens.flatMap(({ text, directive }, index) => {
    if (!directive) depth += Number(text === "{") - Number(text === "}");
    const isDeclared = !depth && !directive && near(tokens, index, 1) === "(" && near(tokens, index, -1) !== "::";
    return text === "main" && isDeclared ? [index] : [];
  });
}

/**
 * Gives `main` its type if it has none or `void`, and a caller if it has one parameter or three.
 * @param {string} program
 */
export function withPlainMain(program) {
  const tokens = tokensOf(program);
  let caller = "";
  for (const index of mainsIn(tokens)) {
    const previous = tokens.slice(0, index).findLast(({ directive }) => !directive);
    if (previous?.text === "void") previous.text = "signed";
    else if (!previous || [";", "}"].includes(previous.text)) tokens[index].text = "signed main";
    const parameters = tokens.slice(index + 2, closing(tokens, index + 1)).map(({ text }) => text);
    const count = ["", "void"].includes(parameters.join("")) ? 0 : parameters.filter((text) => text === ",").length + 1;
    if (count % 2) caller = `\nJUDGE_START(main(__count${count === 3 ? ", 0, 0" : ""}))`;
  }
  return rewritten(tokens, ({ text }) => text) + caller;
}

/**
 * The program's own names, such as `y1` or `next`, that its errors show to be the library's as well.
 * Which names those are differs from judge to judge.
 * @param {Diagnostic[]} errors
 */
export function clashingNames(errors) {
  return [...new Set(errors.flatMap(({ text }) => NAME_CLASH.exec(text)?.slice(1).filter(Boolean) ?? []))];
}

/**
 * Mends the errors that a judge's compiler may not give.
 * @param {string} program
 * @param {Diagnostic[]} errors
 */
export function mended(program, errors) {
  const names = clashingNames(errors);
  const tokens = tokensOf(program);
  const lines = rewritten(tokens, ({ text }, index) => {
    const mark = near(tokens, index, -1);
    const isMember =
      mark === "." ||
      mark === "->" ||
      (mark === "::" && !tokens[index - 1].before && tokens[index - 2]?.kind === "name");
    return names.includes(text) && !isMember ? `${text}_` : text;
  }).split("\n");
  // GCC allows `int a[n] = {0}`. A second declarator, whatever the type, can do the zeroing instead.
  for (const { line, text } of errors) {
    if (!line || text !== INITIALISED_ARRAY) continue;
    lines[line - 1] = lines[line - 1].replace(
      /(\w+)((?: *\[[^\]]*\])+) *=? *\{+ *(?:0|false)? *\}+/g,
      "$1$2, *$1_zeroed = (__typeof__($1_zeroed))__builtin_memset($1, 0, sizeof $1)",
    );
  }
  return lines.join("\n");
}

/**
 * The habits of a program that work here, and not on every judge.
 * @param {Token[]} tokens
 * @param {string[]} renamed
 */
export function notesOnHabits(tokens, renamed) {
  const notes = [];
  const spaced = tokens.find(({ before }) => ODD_SPACE.test(before.replace(COMMENT, "")));
  if (spaced) {
    const blank = spaced.before.replace(COMMENT, (comment) => comment.replace(/./g, " "));
    const offset = blank.search(ODD_SPACE);
    const line = spaced.line - (blank.slice(offset).split("\n").length - 1);
    notes.push({ ...fact(blank[offset] === FULL_WIDTH_SPACE ? "full-width-space" : "no-break-space"), line });
  }
  if (renamed.length) notes.push(fact("library-names", renamed.map((name) => `“${name}”`).join(", ")));
  if (tokens.some(({ kind, text }) => kind === "literal" && /%I64[diu]/.test(text))) notes.push(fact("windows-format"));
  return notes;
}
