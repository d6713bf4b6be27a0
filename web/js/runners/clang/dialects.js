// Clang's options for each dialect that a judge may have.

import { words } from "./toolchain.js";

export const PRECOMPILED = "judge/stdc++.pch";

/** These report and carry on, in the program's own lines and not the library's. sanitizer.js hears them. */
const CHECKS = "signed-integer-overflow,array-bounds,integer-divide-by-zero,shift-exponent,float-cast-overflow,null";

/**
 * A local variable starts as rubbish, as on a judge. Only the warnings that point to real bugs are on, which also
 * lets pass what Clang refuses by default and GCC accepts.
 */
const EVERY = words(`
  -include /judge/include/judge.h -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS}
  -fsanitize-ignorelist=/judge/unchecked.txt -ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=1024
  -Wno-everything -Wuninitialized -Wreturn-type -Wno-return-mismatch -Wno-main -Wformat -Wno-format-security
  -Winteger-overflow -Wconstant-conversion -Wunsequenced -ferror-limit 20 -ftemplate-backtrace-limit=4 -fshow-overloads=best`);

export const C = [...EVERY, "-std=gnu17", "-fgnu89-inline"];
export const MODERN = [...EVERY, "-std=gnu++20", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-fno-pch-timestamp"];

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

/** @param {string} program */
function extraHeaders(program) {
  return Object.entries(EXTRA_HEADERS).flatMap(([header, names]) => (names.test(program) ? ["-include", header] : []));
}

/**
 * Every program gets the whole library, as GCC's headers include each other more freely than these do.
 * @param {string} program
 */
export function modernFor(program) {
  return [...MODERN, "-include-pch", PRECOMPILED, "-fno-validate-pch", ...extraHeaders(program)];
}

/**
 * For a program whose names, such as `size` or `data`, clash with headers that it did not ask for or that came later.
 * @param {string} program
 */
export function olderFor(program) {
  return [...EVERY, "-std=gnu++14", ...(program.includes("bits/") ? extraHeaders(program) : [])];
}
