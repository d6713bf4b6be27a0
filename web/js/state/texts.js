// What the boxes hold. Every value here is immutable, so `===` tells whether something has changed.
//
//   text   a string, or the editor's own document, which is cheaper to make at each keystroke
//   pair   the input and the output to check; they are saved, replaced and brought back together
//   part   a pair, or a program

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
 * @property {boolean} [hasOutput] whether even a blank output is to be checked: a program did print just that
 */
/** @typedef {{program: Text, origin?: undefined}} Code */
/** @typedef {Pair | Code} Part */

/** Beyond this length, nobody's text is all spaces, and looking would take time. */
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

/** @type {(part: Part) => Content[]} */
export const contentsOf = (part) => ("program" in part ? [part.program] : [part.input, part.output]);

/** @type {(a: Part, b: Part) => boolean} */
export function isSamePart(a, b) {
  const [these, those] = [contentsOf(a), contentsOf(b)];
  return these.length === those.length && these.every((content, index) => isSameContent(content, those[index]));
}

/**
 * @param {Text} text
 * @param {import("../python/types").Fix} fix
 */
export function withFix(text, { place, text: replacement }) {
  const lines = String(text)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/);
  const rest = [...lines.splice(place.line - 1).join("\n")]; // Python counts code points, and a line's end as one.
  rest.splice(place.column - 1, place.length, replacement);
  return [...lines, rest.join("")].join("\n");
}
