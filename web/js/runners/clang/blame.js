// Decides whose fault it is that a program does not compile. This compiler is not the judge's, so an error is the
// visitor's only when it plainly is: bad syntax, or a misuse of the program's own names.

import { fact } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";
import { near } from "./tokens.js";

/** @typedef {import("./diagnostics.js").Diagnostic} Diagnostic */
/** @typedef {import("./tokens.js").Token} Token */

const SYNTAX =
  /^(expected (?!namespace name|class name|'\(' for function-style|a type|a qualified)|extraneous |missing terminating|unterminated |invalid preprocessing directive|unexpected character|character <U\+\w+> not allowed|#(endif|else|elif) without|'(break|continue|case|default)' statement not)/;
const MISUSE =
  /^(too (few|many) arguments to function call|expression is not assignable|subscripted value is not an array|cannot assign to variable '\w+' with const|(called object|member reference base) type '(int|long long|double|char|bool)' is not|invalid operands to binary expression \('(int|long long|(long )?double)' and '(int|long long|(long )?double)'\)|array type '[^']*' is not assignable)/;
/** In a class of the program's that is no template, or in a container that every library has alike. */
const NO_MEMBER =
  /^no member named '[a-zA-Z]\w*' in '(\w+'|std::(vector|(basic_)?string|array|pair|(multi)?(set|map)|deque|(priority_)?queue|stack)\b)/;
const INT_AND_OTHER = /conflicting types .*(\('int' vs\. '(long long|double)'|\('(long long|double)' vs\. 'int')/;
const DECLARES = /^(int|long|ll|bool|void|double|char|auto|string|struct|class)$/;
const NESTED_FUNCTION = "function definition is not allowed here";
/** Types that are distinct on a judge and the same here, or the other way round. */
const ALIAS = /^(u?int(_least|_fast|max)?(16|32|64)?_t|s?size_t|ptrdiff_t|ulong)$/;

/**
 * Whether no compiler could read on from an error, whatever its library holds.
 * @param {Diagnostic[]} errors
 * @param {Token[]} tokens
 */
export function isBadSyntax([{ text, line, notes }, ...later], tokens) {
  // In C it may be GCC's nested function, unless a brace is missing.
  if (text === NESTED_FUNCTION) return later.some((error) => error.text === "expected '}'");
  const hasExtension = tokens.some((token) => token.line === line && /^(_\w{3,}|asm|typeof)$/.test(token.text));
  const isFromLibrary = notes.some((note) => !note.line && note.text.startsWith("expanded from macro"));
  return line !== null && SYNTAX.test(text) && !hasExtension && !isFromLibrary;
}

/**
 * @param {Diagnostic[]} errors
 * @param {Token[]} tokens
 */
export function isVisitorsFault(errors, tokens) {
  const [{ text, line, notes }] = errors;
  if (isBadSyntax(errors, tokens) || /^undefined symbol: [a-zA-Z]\w*\(/.test(text)) return true;
  if (!line) return false;
  const hasOnlyOwnNotes = notes.length > 0 && notes.every((note) => note.line);
  const [, unknown] = /^(?:use of undeclared identifier|unknown type name) '([a-zA-Z]\w*)'/.exec(text) ?? [];
  if (unknown) return hasOnlyOwnNotes || isOwnName(unknown, tokens);
  if (text.startsWith("redefinition of")) return hasOnlyOwnNotes && !mayOverloadTwins(notes, tokens);
  if (text.startsWith("no matching function")) {
    const hasWrongCount = hasOnlyOwnNotes && notes.every((note) => /requires .*arguments?\b.*provided/.test(note.text));
    return hasWrongCount || (/'(min|max)'$/.test(text) && notes.some((note) => INT_AND_OTHER.test(note.text)));
  }
  return NO_MEMBER.test(text) || MISUSE.test(text);
}

/**
 * Whether an undeclared name is the program's own, and not one from a library that a judge may have. A library's names
 * are in lower case or have an underscore, and are called, or qualify something, or are types.
 * @param {string} name
 * @param {Token[]} tokens
 */
function isOwnName(name, tokens) {
  const letters = (/** @type {string} */ word) => [...word].sort().join("");
  const isDeclared = (/** @type {Token} */ { text }, /** @type {number} */ index) =>
    DECLARES.test(near(tokens, index, -1)) && letters(text) === letters(name);
  const isVariable = (/** @type {Token} */ { text }, /** @type {number} */ index) =>
    text !== name || (tokens[index + 1].kind !== "name" && !["(", "::"].includes(near(tokens, index, 1)));
  if (tokens.some(isDeclared)) return true; // Further down, out of scope, or with two letters swapped.
  return !name.includes("_") && (name.length <= 2 || /^[a-z]+[A-Z]/.test(name) || tokens.every(isVariable));
}

/**
 * Whether something defined twice may be two overloads on a judge.
 * @param {Diagnostic[]} notes
 * @param {Token[]} tokens
 */
function mayOverloadTwins([{ line }], tokens) {
  const isOverloadable = tokens.some((token) => token.line === line && ["(", "template"].includes(token.text));
  return isOverloadable && tokens.some(({ text }) => ALIAS.test(text));
}

/**
 * What the page lacks, for an error that is not plainly the visitor's.
 * @param {Diagnostic} error
 * @param {string} language
 */
export function lackBehind({ text }, language) {
  const [, header] = /^'(.*)' file not found/.exec(text) ?? [];
  if (header) return fact(header.startsWith("atcoder/") ? "no-atcoder" : "no-header", header);
  if (text === NESTED_FUNCTION && language === "c") return fact("no-nested-functions");
  if (/\b(in asm|inline asm|asm statement)\b|'_+(mm\d*_|m\d{3}|builtin_ia32)|'_\w+_u(32|64)'/.test(text))
    return fact("no-x86");
  if (/(maximum|initial) memory too|array is too large/.test(text))
    return fact("no-room-for-arrays", MOST_MEMORY / 2 ** 20);
  return fact("may-compile", text);
}
