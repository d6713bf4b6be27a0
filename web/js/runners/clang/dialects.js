// Clang's options for each dialect that a judge may have.

import { words } from "./toolchain.js";

/**
 * @typedef {object} Dialect
 * @property {import("./toolchain.js").Language} language
 * @property {string[]} options
 * @property {RegExp} [cures] the errors that make it worth trying
 */

export const PRECOMPILED = "judge/stdc++.pch";

/** These report and carry on, in the program's own lines and not the library's. sanitizer.js hears them. */
const CHECKS =
  "signed-integer-overflow,array-bounds,local-bounds,integer-divide-by-zero,shift-exponent,float-cast-overflow,null";

/**
 * A local variable starts as rubbish, as on a judge. Only the warnings that point to real bugs are on, which also
 * lets pass what Clang refuses by default and GCC accepts.
 */
const EVERY = words(`
  -include /judge/include/judge.h -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS}
  -fsanitize-ignorelist=/judge/unchecked.txt -ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=1024
  -Wno-everything -Wuninitialized -Wreturn-type -Wno-return-mismatch -Wno-main -Wformat -Wno-format-security
  -Winteger-overflow -Wconstant-conversion -Wunsequenced -ferror-limit 20 -ftemplate-backtrace-limit=4 -fshow-overloads=best`);

export const MODERN = [...EVERY, "-std=gnu++20", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-fno-pch-timestamp"];

const NEEDS_LATEST = /error: .*(C\+\+2[b3]|'(contains|print|println|zip|enumerate|fold_left|to|byteswap|unreachable)')/;
const NEEDS_OLDER =
  /error: .*(is ambiguous|as different kind|no member named '\w+' in '[A-Za-z_]\w*'$|exception specification)/m;

/** The parts of GCC's bits/stdc++.h that ours leaves out, each with the names that call for it. */
const EXTRA_HEADERS = {
  any: /\bany(_cast\b|\s+\w+\s*[=;])/,
  atomic: /\batomic\b/,
  cfenv: /\bfe(set|get)round\b/,
  charconv: /\b(to|from)_chars\b/,
  chrono: /\bchrono\b/,
  complex: /\b(complex|polar)\b/,
  concepts: /\b(concept|requires|integral)\b/,
  csignal: /\bSIG[A-Z]+\b/,
  format: /\bformat(_to)?\s*\(/,
  forward_list: /\bforward_list\b/,
  fstream: /\b[io]?fstream\b/,
  mutex: /\bmutex\b/,
  numbers: /\bnumbers::/,
  optional: /\b(optional|nullopt)\b/,
  random: /\b(mt19937|minstd_rand|random_device|default_random_engine|seed_seq)|_distribution\b/,
  ranges: /\b(ranges|views)::/,
  regex: /\bregex/,
  span: /\bspan\s*(<|\w)/,
  thread: /\b(this_)?thread\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/**
 * These go first, where the program's macros cannot reach into them, as `#define int long long` would.
 * @param {string} program
 */
function extraHeaders(program) {
  return Object.entries(EXTRA_HEADERS)
    .filter(([header, names]) => names.test(program) || program.includes(`<${header}>`))
    .flatMap(([header]) => ["-include", header]);
}

/**
 * The usual dialect, and then those to fall back on.
 * @param {string} program
 * @param {string} language
 * @returns {Dialect[]}
 */
export function dialectsFor(program, language) {
  const extras = extraHeaders(program);
  /** @type {(cures: RegExp, ...options: string[]) => Dialect} */
  const fallback = (cures, ...options) => ({ language: "c++", options: [...EVERY, ...options], cures });
  // What looks like C is often sent to a judge as C++, and has a `bool` or a reference in it.
  if (language === "c")
    return [{ language, options: [...EVERY, "-std=gnu17", "-fgnu89-inline"] }, fallback(/error/, "-std=gnu++14")];
  return [
    // Every program gets the whole library, as GCC's headers include each other more freely than these do.
    { language: "c++", options: [...MODERN, "-include-pch", PRECOMPILED, "-fno-validate-pch", ...extras] },
    fallback(NEEDS_LATEST, "-std=gnu++23", "-include", "bits/stdc++.h", "-include", "print", ...extras),
    fallback(NEEDS_OLDER, "-std=gnu++14", ...(program.includes("bits/") ? extras : [])),
  ];
}
