// Gives `long` and `size_t` the 64 bits that they have on a Linux judge, where WebAssembly gives them 32.

import { SIZE_CALL, TOKEN, withLongFormats } from "./tokens.js";

/**
 * @typedef {object} Version a way to compile a program
 * @property {string} source
 * @property {string[]} notes on its types
 * @property {string} doubt says which type is still narrow, if that could explain a failure
 */

const WIDE_LONG = "“long” has 64 bits here, as on a Linux judge. A Windows judge gives it 32.";
const narrow = (/** @type {string} */ type) =>
  `“${type}” has only 32 bits here, and 64 on most judges. Try “long long”.`;

/** @type {Record<string, string>} the library's names for `long`, each with its twin for `long long` */
const WIDE_NAMES = Object.fromEntries([
  ...["stol", "stoul", "atol", "strtol", "strtoul"].map((name) => [name, `${name}l`]),
  ...["popcount", "clz", "ctz", "ffs"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
  ...["labs", "ldiv", "ldiv_t", "lround", "lroundl", "lrint"].map((name) => [name, `l${name}`]),
  ...["LONG_MAX", "LONG_MIN", "ULONG_MAX"].map((name) => [name, name.replace("LONG", "LLONG")]),
  ...["ssize_t", "ptrdiff_t", "intptr_t", "int_fast32_t"].map((name) => [name, "__judge_long"]),
  ...["ulong", "uintptr_t", "uint_fast32_t"].map((name) => [name, "__judge_unsigned_long"]),
]);

/** @param {string} token */
function isLong(token) {
  return /^\w/.test(token) && token.match(/\b(long|double)\b/g)?.join() === "long";
}

/**
 * @param {string} token
 * @param {boolean} widensSize
 */
function widenedToken(token, widensSize) {
  const name = token.replace("std::", "");
  if (name === "size_t" && widensSize) return "__judge_unsigned_long";
  if (token.match(SIZE_CALL)?.[0] === token && widensSize) return `${token}->*__judge_widen()`;
  if (Object.hasOwn(WIDE_NAMES, name)) return WIDE_NAMES[name];
  if (isLong(token)) return token.replace("long", "long long");
  const literal = token.replace(/^((?:0x[\da-f']+|0b[01']+|\d[\d']*)u?)l(u?)$/i, "$1LL$2");
  return withLongFormats(literal, widensSize ? "l|z" : "l");
}

/**
 * @param {string} program
 * @param {number[]} [spared] lines to leave alone
 * @returns {Version}
 */
export function widened(program, spared = [], { sizes = true } = {}) {
  if (/#\s*define\s+long\s+long\s+long\b/.test(program)) return { source: program, notes: [], doubt: "" };
  // A search's "not found" is the library's largest size_t, which is equal to -1 only at the library's own width.
  const widensSize = sizes && !(/\br?find\w*\s*\(/.test(program) && /[=!]=\s*(\(.{0,12}\))?-1\b/.test(program));
  const lines = program.split("\n");
  const source = program
    .replace(TOKEN, (token) => widenedToken(token, widensSize))
    .split("\n")
    .map((line, index) => (spared.includes(index + 1) ? lines[index] : line))
    .join("\n");
  const notes = program.match(TOKEN)?.some(isLong) ? [WIDE_LONG] : [];
  return { source, notes, doubt: !widensSize && holdsValuesInSizes(program) ? narrow("size_t") : "" };
}

/**
 * @param {string} program
 * @returns {Version}
 */
export function unwidened(program) {
  const hasLong = program.match(TOKEN)?.some(isLong);
  return {
    source: program,
    notes: [],
    doubt: hasLong ? narrow("long") : holdsValuesInSizes(program) ? narrow("size_t") : "",
  };
}

/**
 * Whether `size_t` is used for more than the counter of a loop, a place in a string or the value of a hash.
 * @param {string} program
 */
function holdsValuesInSizes(program) {
  const code = program.replace(/\bfor\s*\([^;]{0,80};|size_t\s+operator|size_t\s+\w+\s*=[^;,]{0,40}\.\w+\(/g, "");
  return code.match(TOKEN)?.some((token) => /^(std::)?size_t$/.test(token)) ?? false;
}
