// What the boxes hold. Every value here is immutable, so `===` tells whether something has changed.
//
//   text   a string, or the editor's own document, which is cheaper to make at each keystroke
//   pair   the input and the output beside it; they are saved, replaced and brought back together
//   code   the program and, on the "Any problem" tab, the rest of the problem; these too go together
//   part   a pair, or a code

/** @typedef {{length: number, toString(): string}} Text */
/**
 * A file too long to edit. `text` is its head, and `under` is the text that it covers.
 * @typedef {{file: Blob, name: string, text: string, under: Text}} Attachment
 */
/** @typedef {Text | Attachment} Content */
/**
 * @typedef {object} Pair
 * @property {Content} input
 * @property {Content} output
 * @property {"file" | "link" | "sample" | "test" | "search"} [origin] where it can be had again; the visitor's own has none
 * @property {boolean} [hasOutput] whether to check the output even if it is blank, because a program printed nothing
 */
/** @typedef {(typeof PROGRAMS)[number]} ProgramBox */
/**
 * @typedef {object} Code
 * @property {Text} program
 * @property {Partial<Record<ProgramBox, string>>} [languages] those that the visitor chose
 * @property {Text} [statement]
 * @property {Text} [format]
 * @property {string} [drafted] the format as it was drafted, which tells whether it has been edited
 * @property {Text} [trusted]
 * @property {Text} [checker]
 * @property {Text} [generator]
 * @property {Text} [validator]
 * @property {import("./python/types").Sample[]} [samples]
 * @property {import("./python/types").Sample[]} [kept] the failing inputs that searches have found
 * @property {undefined} [origin]
 */
/** @typedef {Pair | Code} Part */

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

/** A longer text is taken not to be blank, which saves reading it at every keystroke. */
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
 * A new Blob each time, so Python reads an attached file again. Typed text gets a byte order mark, so that Python does
 * not guess its encoding: a NUL after each character would pass for UTF-16.
 * @param {Content} content
 */
export const fileOf = (content) =>
  isAttachment(content) ? content.file.slice() : new Blob([String(content).replace(/^\ufeff?/, "\ufeff")]);

/** @param {Code} code */
export const testsOf = (code) => TEST_LISTS.flatMap((list) => code[list] ?? []);

/** @type {(part: Part) => Content[]} */
export function contentsOf(part) {
  if (!("program" in part)) return [part.input, part.output];
  const tests = testsOf(part).flatMap(({ input, answer }) => [input, answer ?? ""]);
  return [...CODE_BOXES.map((box) => part[box] ?? ""), ...tests];
}

/** @param {Part} part */
export const isEmpty = (part) => contentsOf(part).every(isBlank);

/**
 * Whether a pair's output was printed by a program, and so holds only for that program and that input.
 * @param {Part} part
 * @returns {part is Pair & {origin: "search"}}
 */
export const isPrinted = (part) => part.origin === "search";

/** @type {(a: Part, b: Part) => boolean} */
export function isSamePart(a, b) {
  const [these, those] = [a, b].map((part) => [...contentsOf(part), ...settingsOf(part)]);
  return these.length === those.length && these.every((content, index) => isSameContent(content, those[index]));
}

/** @param {Part} part */
const settingsOf = (part) =>
  "program" in part ? [...PROGRAMS.map((box) => part.languages?.[box] ?? ""), String(part.kept?.length ?? 0)] : [];

/**
 * @param {Text} text
 * @param {import("./python/types").Fix} fix
 */
export function withFix(text, { place, text: replacement }) {
  const lines = String(text)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/);
  const rest = [...lines.splice(place.line - 1).join("\n")]; // Python counts code points, and a line's end as one.
  rest.splice(place.column - 1, place.length, replacement);
  return [...lines, rest.join("")].join("\n");
}
