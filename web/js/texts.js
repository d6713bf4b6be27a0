// The visitor's texts. These values are never changed in place, so `===` tells whether a text has been edited.
//
//   text   a string, or CodeMirror's own text object, which saves making a string at every keystroke
//   pair   an input and the output that goes with it. The two are always stored and undone together
//   code   all the other texts of a document: the program and, for a problem, its statement, format, helpers and tests

/** @typedef {{length: number, toString(): string}} Text */
/**
 * A file that is too long to edit. `text` is its first lines, and `under` is what the box held before it was opened.
 * @typedef {{file: Blob, name: string, text: string, under: Text}} Attachment
 */
/** @typedef {Text | Attachment} Content */
/**
 * @typedef {object} Pair
 * @property {Content} input
 * @property {Content} output
 * @property {"file" | "link" | "sample" | "test" | "search"} [origin] where the pair came from, if the visitor did not write it
 * @property {boolean} [hasOutput] true if a blank output is to be checked too, as when a program printed nothing
 */
/** @typedef {(typeof PROGRAMS)[number]} ProgramBox */
/** @typedef {(typeof CODE_BOXES)[number]} CodeBox */
/**
 * @typedef {object} Code
 * @property {Text} program
 * @property {Partial<Record<ProgramBox, string>>} [languages] only those that the visitor chose from a menu
 * @property {Text} [statement]
 * @property {Text} [format]
 * @property {string} [drafted] the format as it was drafted. If `format` differs, the visitor has edited it
 * @property {Text} [trusted]
 * @property {Text} [checker]
 * @property {Text} [generator]
 * @property {Text} [validator]
 * @property {import("./python/types").Sample[]} [samples]
 * @property {import("./python/types").Sample[]} [kept] the failing inputs that searches have found
 * @property {import("./python/types").Sample[]} [classTests] the tests that came in a link for a class
 */
/** @typedef {{box: CodeBox, text: Text, language?: string}} Version a text that one box has held */
/** @typedef {Pair | Code | {text: Text}} Texts */

export const PROGRAMS = /** @type {const} */ (["program", "trusted", "checker", "generator", "validator"]);
export const CODE_BOXES = /** @type {const} */ ([...PROGRAMS, "statement", "format"]);
export const TEST_LISTS = /** @type {const} */ (["samples", "kept"]);

export const BOX_NAMES = {
  statement: "the problem's text",
  format: "the format",
  program: "your program",
  trusted: "the trusted program",
  checker: "the checker",
  generator: "the generator",
  validator: "the validator",
};

/**
 * What Python calls the program in a box.
 * @param {ProgramBox} box
 */
export const roleOf = (box) => (box === "program" ? "yours" : box);

/** A longer text is assumed not to be blank, so that we need not scan it at every keystroke. */
const LONGEST_BLANK = 1000;

/** @type {(content: Content) => content is Attachment} */
export const isAttachment = (content) => typeof content === "object" && "file" in content;

/** @param {Content} content */
export const sizeOf = (content) => (isAttachment(content) ? content.file.size : content.length);

/** @param {Content} content */
export const isBlank = (content) => !isAttachment(content) && content.length < LONGEST_BLANK && !String(content).trim();

/** @type {(a: Content, b: Content) => boolean} */
export const isSameContent = (a, b) =>
  a === b || (!isAttachment(a) && !isAttachment(b) && a.length === b.length && String(a) === String(b));

/**
 * A box's content as a file for Python. Python caches by Blob, so making a new one has it read an attached file again.
 * Typed text gets a UTF-8 byte order mark. Without one Python guesses the encoding, and takes text with NULs for UTF-16.
 * @param {Content} content
 */
export const fileOf = (content) =>
  isAttachment(content) ? content.file.slice() : new Blob([String(content).replace(/^\ufeff?/, "\ufeff")]);

/** @param {Code} code */
export const testsOf = (code) => TEST_LISTS.flatMap((list) => code[list] ?? []);

/** @param {Texts} texts */
export function contentsOf(texts) {
  if ("input" in texts) return [texts.input, texts.output];
  if ("text" in texts) return [texts.text];
  const tests = testsOf(texts).flatMap(({ input, answer }) => [input, answer ?? ""]);
  return [...CODE_BOXES.map((box) => texts[box] ?? ""), ...tests];
}

/** @param {Texts} texts */
export const isEmpty = (texts) => contentsOf(texts).every(isBlank);

/**
 * Whether a program printed this pair's output. It must then be dropped when that program or the input changes.
 * @param {Pair} pair
 */
export const isPrinted = (pair) => pair.origin === "search";

/** @type {(a: Pair, b: Pair) => boolean} */
export const isSamePair = (a, b) => isSameContent(a.input, b.input) && isSameContent(a.output, b.output);

/** @type {(code: Code, box: CodeBox) => Version} */
export const versionOf = (code, box) => ({
  box,
  text: code[box] ?? "",
  language: code.languages?.[/** @type {ProgramBox} */ (box)],
});

/** @type {(code: Code, version: Version) => Code} */
export const withVersion = (code, { box, text, language }) => ({
  ...code,
  [box]: text,
  languages: { ...code.languages, [box]: language },
});

/** @param {Content} [content] */
export const firstLine = (content = "") =>
  (isAttachment(content) ? content.name : String(content))
    .trim()
    .split("\n", 1)[0]
    .replace(/^#+\s+/, "")
    .slice(0, 80);

/**
 * A short name for a text: its 64-bit FNV-1a hash. The browser's own hashes are missing on a page served over HTTP.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/**
 * The text with one of Python's suggested corrections made.
 * @param {Text} text
 * @param {import("./python/types").Fix} fix
 */
export function withFix(text, { place, text: replacement }) {
  const lines = String(text)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/);
  const rest = [...lines.splice(place.line - 1).join("\n")]; // Python counts code points, and CRLF as one.
  rest.splice(place.column - 1, place.length, replacement);
  return [...lines, rest.join("")].join("\n");
}
