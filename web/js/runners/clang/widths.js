// Gives `long` and `size_t` the 64 bits that they have on a Linux judge, where WebAssembly gives them 32.
// The names that it puts in are in judge/widths.h. A value that stays narrow inside the library is watched as the
// program runs, by sanitizer.js.

import { fact } from "../facts.js";
import { closing, near, rewritten, tokensOf } from "./tokens.js";

/** @typedef {import("./tokens.js").Token} Token */
/** @typedef {"long" | "size_t" | "size" | "position"} Narrow a type, a call that gives a size, or one that searches */
/**
 * @typedef {object} Widening how much of a program to widen
 * @property {Narrow[]} kinds
 * @property {number[]} spared lines whose sizes are left alone
 * @property {number[]} twins lines of overloads, such as one for `long` beside one for `long long`, that must differ
 */
/**
 * @typedef {object} Version a way to compile a program
 * @property {string} source
 * @property {import("../facts.js").Fact[]} notes
 * @property {import("../facts.js").Fact[]} excuses the types that are still narrow
 * @property {string} narrowLengths those types' letters in a format, for formats.c
 */

/** @type {Widening} */
export const WIDEST = { kinds: ["long", "size_t", "size", "position"], spared: [], twins: [] };

/** @type {Map<string, string>} the library's names for `long`, each with its twin for `long long` */
const WIDE_NAMES = new Map(
  /** @type {[string, string][]} */ ([
    ...["stol", "stoul", "atol", "strtol", "strtoul"].map((name) => [name, `${name}l`]),
    ...["popcount", "parity", "clz", "ctz", "ffs"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
    ...["labs", "ldiv", "ldiv_t", "lround", "lroundl", "lrint", "lrintl"].map((name) => [name, `l${name}`]),
    ...["LONG_MAX", "LONG_MIN", "ULONG_MAX"].map((name) => [name, name.replace("LONG", "LLONG")]),
    ...["ssize_t", "ptrdiff_t", "intptr_t", "int_fast16_t", "int_fast32_t"].map((name) => [name, "__judge_long"]),
    ...["ulong", "uintptr_t", "uint_fast16_t", "uint_fast32_t"].map((name) => [name, "__judge_unsigned_long"]),
  ]),
);
const WIDE_SIZES = new Map([
  ["size_t", "__judge_unsigned_long"],
  ["SIZE_MAX", "__UINT64_MAX__"],
]);
/** On a judge these are `long`, and here `long long`. */
const LONG_ON_A_JUDGE = new Map([
  ["int64_t", "intptr_t"],
  ["uint64_t", "uintptr_t"],
]);
const SPECIFIERS = ["long", "unsigned", "signed", "int", "double", "const", "volatile", "static"];
const LONG_LITERAL = /^((?:0x[\da-f']+|0b[01']+|\d[\d']*)u?)l(u?)$/i;
const SEARCH = /^(r?find|find_(first|last)(_not)?_of)$/;
const POSTFIX = [".", "->", "[", "(", "++", "--"];

/**
 * Whether a `long` is the whole of its type's size, and not half of `long long` or of `long double`.
 * @param {Token[]} tokens
 * @param {number} index
 */
function isLoneLong(tokens, index) {
  return [-1, 1].every((direction) => {
    for (let steps = direction; SPECIFIERS.includes(near(tokens, index, steps)); steps += direction) {
      if (["long", "double"].includes(near(tokens, index, steps))) return false;
    }
    return true;
  });
}

/**
 * Whether a member's call is a whole statement. It may then return nothing, as a union-find's `find` may.
 * @param {Token[]} tokens
 * @param {number} name the index of the member's name
 * @param {number} end that of the closing bracket
 */
function isStatement(tokens, name, end) {
  let start = name - 2;
  while ([".", "->"].includes(near(tokens, start, -1))) start -= 2;
  return near(tokens, end, 1) === ";" && [";", "{", "}", "else"].includes(near(tokens, start, -1));
}

/**
 * What is narrow at a token, if anything: its kind, the index of the token to change, and that token's new text.
 * @param {Token[]} tokens
 * @param {number} index
 * @returns {[Narrow, number, string] | undefined}
 */
function narrowAt(tokens, index) {
  const { kind, text } = tokens[index];
  if (kind === "number" && LONG_LITERAL.test(text)) return ["long", index, text.replace(LONG_LITERAL, "$1LL$2")];
  if (text === "long" && isLoneLong(tokens, index)) return ["long", index, "long long"];
  if (WIDE_NAMES.has(text)) return ["long", index, String(WIDE_NAMES.get(text))];
  if (WIDE_SIZES.has(text)) return ["size_t", index, String(WIDE_SIZES.get(text))];

  const isMember = index > 1 && [".", "->"].includes(near(tokens, index, -1));
  if (text === "npos" && (isMember || near(tokens, index, -1) === "::"))
    return ["position", index, "npos->*__judge_position()"];
  const isSize = (text === "size" || text === "length") && near(tokens, index, 2) === ")";
  if (!isMember || near(tokens, index, 1) !== "(" || !(isSize || SEARCH.test(text))) return;
  const end = closing(tokens, index + 1);
  if (POSTFIX.includes(near(tokens, end, 1)) || isStatement(tokens, index, end)) return;
  return isSize ? ["size", end, ")->*__judge_size()"] : ["position", end, ")->*__judge_position()"];
}

/**
 * Each narrow thing of a program, by the index of the token to change.
 * @param {Token[]} tokens
 */
function narrowThings(tokens) {
  /** @type {Map<number, {kind: Narrow, wide: string}>} */
  const found = new Map();
  const hasOwnLong = tokens.some(({ text }, index) => text === "define" && near(tokens, index, 1) === "long");
  for (let index = 0; index < tokens.length; index++) {
    // A template's parameter, as in `bitset<N>`, is deduced only if it has the library's own type.
    if (tokens[index].text === "template" && near(tokens, index, 1) === "<") index = endOfParameters(tokens, index + 1);
    const [kind, at, wide] = narrowAt(tokens, index) ?? [];
    if (kind && !(hasOwnLong && tokens[index].text === "long")) found.set(Number(at), { kind, wide: String(wide) });
  }
  return found;
}

/**
 * Where to go on after a template's parameters, or their start if they hold more than sizes or cannot be delimited.
 * @param {Token[]} tokens
 * @param {number} start
 */
function endOfParameters(tokens, start) {
  const end = closing(tokens, start);
  return tokens.slice(start, end).some(({ text }) => [";", "{", "long"].includes(text)) ? start : end;
}

/**
 * @param {string} program
 * @param {Widening} widening
 * @returns {Version}
 */
export function widened(program, { kinds, spared, twins }) {
  const tokens = tokensOf(program);
  const things = narrowThings(tokens);
  /** @type {Set<Narrow>} */
  const left = new Set();
  let hasWideLong = false;
  const source = rewritten(tokens, ({ text, line }, index) => {
    if (twins.includes(line)) return LONG_ON_A_JUDGE.get(text) ?? text;
    const thing = things.get(index);
    if (!thing) return text;
    if (kinds.includes(thing.kind) && !(thing.kind.startsWith("size") && spared.includes(line))) {
      hasWideLong ||= text === "long";
      return thing.wide;
    }
    left.add(thing.kind);
    return text;
  });
  const usesStrings = tokens.some(({ text }) => /^string(_view)?$/.test(text));
  const excuses = [
    ...["long", "size_t"].flatMap((type) =>
      left.has(/** @type {Narrow} */ (type)) ? [fact("narrow-type", type)] : [],
    ),
    ...(left.has("position") && usesStrings ? [fact("narrow-position")] : []),
    ...(hasWideLong && tokens.some(({ text }) => /^v(f|sn?)?printf$/.test(text)) ? [fact("narrow-vprintf")] : []),
  ];
  const narrowLengths = (kinds.includes("long") ? "" : "lt") + (kinds.includes("size_t") ? "" : "z");
  return { source, notes: hasWideLong ? [fact("wide-long")] : [], excuses, narrowLengths };
}

/**
 * A text that may quote the widened program, such as a failed assertion, as it would quote the visitor's.
 * @param {string} text
 */
export function withoutWidening(text) {
  return text
    .replace(/->\*__judge_\w+\(\)/g, "")
    .replace(/__judge_argument\(\d, (.*?\))\)/g, "$1")
    .replace(/__judge_(unsigned_)?long/g, (name) => name.slice(8).replace("_", " "));
}

/**
 * What to try in turn when the widest version does not compile: leaving alone its overloads that became the same; then
 * the sizes on lines with errors; then all sizes, which the library may want a pointer to; and at last everything.
 * @param {number[]} twins
 * @param {number[]} refused
 * @returns {Widening[]}
 */
export function narrower(twins, refused) {
  return [
    { ...WIDEST, twins },
    { ...WIDEST, twins, spared: refused },
    { kinds: ["long"], twins, spared: [] },
    { kinds: [], twins: [], spared: [] },
  ];
}
