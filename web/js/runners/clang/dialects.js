// Clang's options for each dialect that a judge may have.

import { words } from "./toolchain.js";

/**
 * @typedef {object} Dialect
 * @property {import("./toolchain.js").Language} language
 * @property {string[]} options
 * @property {boolean} [isPrecompiled] whether it starts from the headers of precompiled.js
 * @property {RegExp} [cures] the errors that make it worth trying
 */

/** These report and carry on, in the program's own lines and not the library's. sanitizer.js hears them. */
const CHECKS = words(`
  signed-integer-overflow unsigned-integer-overflow implicit-signed-integer-truncation implicit-unsigned-integer-truncation
  array-bounds local-bounds integer-divide-by-zero shift-exponent float-cast-overflow null`).join();

/**
 * A local variable starts as rubbish, as on a judge. Only the warnings that point to real bugs are on, which also
 * lets pass what Clang refuses by default and GCC accepts.
 */
const EVERY = words(`
  -include /judge/include/judge.h -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS} -fno-delete-null-pointer-checks
  -fsanitize-ignorelist=/judge/unchecked.txt -ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=1024
  -Wno-everything -Wuninitialized -Wreturn-type -Wno-return-mismatch -Wno-main -Winteger-overflow -Wconstant-conversion
  -Wformat -Wno-format-security -Wno-format-invalid-specifier -Wno-format-extra-args -Wunsequenced
  -ferror-limit 20 -ftemplate-backtrace-limit=4 -fshow-overloads=best -fcaret-diagnostics-max-lines=1`);

export const MODERN = [
  ...EVERY,
  ...words("-std=gnu++20 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -DJUDGE_ONLY_COMMON_HEADERS"),
];

const NEEDS_LATEST =
  /error: .*(C\+\+2[b3]|'(contains|print|println|zip\w*|enumerate|adjacent|pairwise|slide|chunk\w*|stride|fold_\w+|to|\w+_range|expected|flat_(map|set)|byteswap|to_underlying|unreachable)')/;
const NEEDS_OLDER =
  /error: .*(reference to '\w+' is ambiguous|as different kind|exception specification|'(result_of|auto_ptr|ptr_fun|mem_fun|not[12])')|^\/usr\/.*expanded from macro|\b(concept|requires|co_\w+|char8_t) *[=;,[(]/m;

/**
 * The usual dialect, and then those to fall back on.
 * @param {string} language
 * @returns {Dialect[]}
 */
export function dialectsFor(language) {
  /** @type {(cures: RegExp, ...options: string[]) => Dialect} */
  const fallback = (cures, ...options) => ({ language: "c++", options: [...EVERY, ...options], cures });
  // What looks like C is often sent to a judge as C++, and has a `bool` or a reference in it.
  if (language === "c")
    return [{ language, options: [...EVERY, "-std=gnu17", "-fgnu89-inline"] }, fallback(/error/, "-std=gnu++14")];
  return [
    // Every program gets the library, as GCC's headers include each other more freely than these do.
    { language: "c++", options: MODERN, isPrecompiled: true },
    fallback(
      NEEDS_LATEST,
      "-std=gnu++23",
      "-include",
      "bits/stdc++.h",
      "-include",
      "print",
      "-include",
      "flat_map",
      "-include",
      "flat_set",
    ),
    fallback(NEEDS_OLDER, "-std=gnu++14"),
  ];
}
