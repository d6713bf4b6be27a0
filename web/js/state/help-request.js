// A request for a format, a brute force and a checker, which the visitor can give to a friend or a chat assistant,
// and the reading of the reply.
//
// Each part of a reply lies between two comment lines. Unlike Markdown's fences, those survive any way of copying.

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {"format" | "trusted" | "checker"} ReplyPart */

const PART =
  /^[ \t]*(?:#|\/\/) *verdictpad: *(format|trusted|checker)\s*$(.*?)^[ \t]*(?:#|\/\/) *verdictpad: *end\s*$/gims;

const WANTED = `I am testing my solution of the problem below on random inputs. Please do not solve it efficiently.
Send back these parts, each in a code block of its own:

1. The format of the input, in the language that is described below. It must accept every sample, and no input that the
   statement forbids. For a promise that it cannot state, add a line “# check: not used: ” and the promise.
   Start it with the comment line “# verdictpad: format”.
2. A brute force in Python that is plainly right, however slow. It reads standard input and writes standard output.
   Start it with the comment line “# verdictpad: trusted”.
3. Only if several outputs can be right: a checker in Python. Its three arguments are the paths of the input, of the
   output to check, and of one right output. It exits with 0 to accept. To reject, however garbled the output is, it
   prints the reason and exits with 1. Start it with the comment line “# verdictpad: checker”.

End each part with the comment line “# verdictpad: end”, inside its code block.`;

/**
 * @param {Code} code
 * @param {string} manual the manual of the format language, in Markdown
 */
export function helpRequest({ statement = "" }, manual) {
  const [language] = manual.split(/^## Limits/m);
  return `${WANTED}\n\n===== THE PROBLEM =====\n\n${String(statement).trim()}\n\n===== THE LANGUAGE OF FORMATS =====\n\n${language}`;
}

/**
 * @param {string} text
 * @returns {Partial<Record<ReplyPart, string>>} empty if the text is no reply
 */
export function partsOfReply(text) {
  const parts = [...text.replaceAll("\r\n", "\n").matchAll(PART)].filter(([, , body]) => body.trim());
  return Object.fromEntries(parts.map(([, name, body]) => [name.toLowerCase(), `${body.trim()}\n`]));
}
