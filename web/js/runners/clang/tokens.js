// Cuts C and C++ into just enough tokens for rewriting names without touching comments or strings.

const SPECIFIER = /(?:long|unsigned|signed|int|double|const)\b/.source;

/** `.size()` or `->length()`, unless a member or an item of the result is taken. */
export const SIZE_CALL = /(?:\.|->)(?:size|length)\(\)(?![.[(]|->)/;

const PATTERNS = [
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#[ \t]*include.*/, // A comment, or a header's name.
  /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/, // A string or a character.
  /\d[\w.']*/, // A number.
  SIZE_CALL,
  new RegExp(`${SPECIFIER}(?:\\s+${SPECIFIER})*`), // A built-in type, such as `unsigned long int`.
  /(?:std::(?=\w+_t\b))?\w+/, // A name. That of a type such as `std::size_t` comes with its namespace.
];

export const TOKEN = new RegExp(PATTERNS.map(({ source }) => source).join("|"), "g");

/**
 * Replaces the lengths in a string's printf and scanf conversions, such as the I64 of "%I64d", by `ll`.
 * @param {string} token
 * @param {string} lengths a pattern
 */
export function withLongFormats(token, lengths) {
  return token[0] === '"' ? token.replace(new RegExp(`(%[-+*\\d.]*)(?:${lengths})(?=[diuoxX])`, "g"), "$1ll") : token;
}
