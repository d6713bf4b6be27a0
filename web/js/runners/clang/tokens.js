// Cuts C and C++ into tokens, so that names can be rewritten without touching a comment, a string or a line break.

/**
 * @typedef {object} Token
 * @property {"header" | "literal" | "number" | "name" | "mark"} kind
 * @property {string} text
 * @property {string} before the spaces and comments in front of it
 * @property {number} line
 * @property {number} directive the line that its preprocessor directive starts on, or 0 outside of any
 */

const BLANK = /\s+|\\\r?\n|\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)/;
const KINDS = {
  header: /#[ \t]*include[ \t]*(?:<[^>\n]*>|"[^"\n]*")/,
  literal:
    /(?:u8|[uUL])?(?:R"(?<fence>[^\s()\\]{0,16})\([\s\S]*?(?:\)\k<fence>"|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/,
  number: /\.?\d(?:[eEpP][+-]|'?[\w.])*/,
  name: /[\w$\u0080-\uffff](?:(?!\s)[\w$\u0080-\uffff])*/,
  mark: /::|->|\+\+|--|[\s\S]/,
};
const PIECE = new RegExp(
  [`(?<blank>${BLANK.source})`, ...Object.entries(KINDS).map(([kind, { source }]) => `(?<${kind}>${source})`)].join(
    "|",
  ),
  "g",
);
const CLOSERS = /** @type {Record<string, string>} */ ({ "(": ")", "[": "]", "{": "}", "<": ">" });

/**
 * The last token is always an empty one, which holds what follows the code.
 * @param {string} program
 */
export function tokensOf(program) {
  /** @type {Token[]} */
  const tokens = [];
  let [before, line, directive, startsLine] = ["", 1, 0, true];
  for (const { 0: text, groups = {} } of program.matchAll(PIECE)) {
    if (groups.blank) {
      before += text;
      if (/^\s*\n/.test(text)) [directive, startsLine] = [0, true];
    } else {
      if (startsLine && text[0] === "#") directive = line;
      const kind = /** @type {Token["kind"]} */ (Object.keys(KINDS).find((each) => groups[each]));
      tokens.push({ kind, text, before, line, directive });
      [before, startsLine] = ["", false];
    }
    line += text.split("\n").length - 1;
  }
  tokens.push({ kind: "mark", text: "", before, line, directive: 0 });
  return tokens;
}

/**
 * The program again, with each token's text as `rewrite` gives it.
 * @param {Token[]} tokens
 * @param {(token: Token, index: number) => string} rewrite
 */
export function rewritten(tokens, rewrite) {
  return tokens.map((token, index) => token.before + rewrite(token, index)).join("");
}

/**
 * The text of the token that is some steps from another, or "" if the edge of a directive lies between them.
 * @param {Token[]} tokens
 * @param {number} index
 * @param {number} steps
 */
export function near(tokens, index, steps) {
  const other = tokens[index + steps];
  return other?.directive === tokens[index].directive ? other.text : "";
}

/**
 * The index of the bracket that closes the one at an index, or else that of the last token.
 * @param {Token[]} tokens
 * @param {number} index
 */
export function closing(tokens, index) {
  const opener = tokens[index].text;
  let depth = 0;
  for (; index < tokens.length - 1; index++) {
    if (tokens[index].text === opener) depth++;
    if (tokens[index].text === CLOSERS[opener] && --depth === 0) break;
  }
  return index;
}
