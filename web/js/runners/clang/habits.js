// Rewrites what a judge's compiler accepts into what this one does. No line is added or removed.

const anyOf = (/** @type {RegExp[]} */ ...patterns) => new RegExp(patterns.map((each) => each.source).join("|"), "g");

const SPECIFIER = /(?:long|unsigned|signed|int|double|const)\b/.source;
const TOKEN = anyOf(
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/, // A comment.
  /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/, // A string or a character.
  /\d[\w.']*/, // A number.
  new RegExp(`${SPECIFIER}(?:\\s+${SPECIFIER})*`), // A built-in type, such as `unsigned long int`.
  /(?:std::)?size_t\b|\w+/,
);

/** The library's names for `long`, each with its twin for `long long`. */
const WIDE_NAMES = new Map(
  [
    ...["stol", "stoul", "atol", "strtol", "strtoul"].map((name) => [name, `${name}l`]),
    ...["popcount", "clz", "ctz", "ffs"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
    ...["labs", "ldiv", "ldiv_t", "lround", "lroundl", "lrint"].map((name) => [name, `l${name}`]),
    ["LONG_MAX", "LLONG_MAX"],
    ["LONG_MIN", "LLONG_MIN"],
    ["ULONG_MAX", "ULLONG_MAX"],
  ].map(([narrow, wide]) => [narrow, wide]),
);

const isLong = (/** @type {string} */ token) =>
  /^\w/.test(token) && token.match(/\b(long|double)\b/g)?.join() === "long";

/**
 * Turns MSVC's %I64d and GNU's %Ld into %lld, and gives `main` its type.
 * @param {string} program
 */
export function portable(program) {
  return program
    .replace(/^([ \t]*)(?:void[ \t]+)?(?=main[ \t]*\()/m, (start, indent, offset) =>
      /\w\s*$/.test(program.slice(Math.max(0, offset - 40), offset).replace(/#.*|\/\/.*/g, ""))
        ? start
        : `${indent}signed `,
    )
    .replace(TOKEN, (token) =>
      token[0] === '"' ? token.replace(/(%[-+*\d.]*)(?:I64|L|q)(?=[diuoxX])/g, "$1ll") : token,
    );
}

/**
 * Gives `long` and `size_t` the 64 bits that they have on a Linux judge, where WebAssembly gives them 32.
 * @param {string} program
 * @param {number[]} [spared] lines to leave alone; with these, `size_t` is left alone everywhere
 */
export function widened(program, spared) {
  // A search's "not found" is the largest size_t of the library's own width, and programs compare it with -1.
  const widensSize = !spared && !/\br?find\w*\s*\(/.test(program);
  const lengths = widensSize ? /(%[-+*\d.]*)[lz](?=[diuoxX])/g : /(%[-+*\d.]*)l(?=[diuoxX])/g;
  const lines = program.split("\n");
  return program
    .replace(TOKEN, (token) => {
      if (token[0] === '"') return token.replace(lengths, "$1ll");
      if (/^\d/.test(token)) return token.replace(/^((?:0x[\da-f']+|0b[01']+|[\d']+)u?)l(u?)$/i, "$1LL$2");
      if (/^(std::)?size_t$/.test(token)) return widensSize ? "__judge_size_t" : token;
      return isLong(token) ? token.replace("long", "long long") : (WIDE_NAMES.get(token) ?? token);
    })
    .split("\n")
    .map((line, index) => (spared?.includes(index + 1) ? lines[index] : line))
    .join("\n");
}

/** @param {string} program */
export function hasLong(program) {
  return program.match(TOKEN)?.some(isLong) ?? false;
}

/**
 * What the visitor should know about the ways in which judges differ, as far as this program depends on them.
 * @param {string} program
 * @param {boolean} isWide whether it was compiled as `widened` made it
 */
export function notesOn(program, isWide) {
  const notes = [];
  if (isWide && hasLong(program))
    notes.push("“long” has 64 bits here, as on a Linux judge. A Windows judge gives it 32.");
  if (/%I64[diu]/.test(program)) notes.push("“%I64d” works here, as on a Windows judge. A Linux judge needs “%lld”.");
  return notes;
}
