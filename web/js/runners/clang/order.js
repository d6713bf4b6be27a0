// GCC evaluates the arguments of `solve(read(), read())` from the right, and Clang from the left. That matters only if
// the two calls give different values, so the program is made to compare them as it runs. See judge/order.h.

import { near, rewritten, tokensOf } from "./tokens.js";

/** @typedef {import("./tokens.js").Token} Token */
/** @typedef {{start: number, end: number, argument: number}} Call its first and last tokens, and which argument it is in */

const MEMBER_OF = [".", "->", "::"];

/**
 * The program, with each call watched that is made in more than one argument of another.
 * @param {string} program
 */
export function withArgumentsWatched(program) {
  const tokens = tokensOf(program);
  /** @type {{isCall: boolean, calls: Map<string, Call[]>, commas: number}[]} the brackets that are open */
  const open = [];
  for (const [index, { text }] of tokens.entries()) {
    const innermost = open.at(-1);
    if (["(", "[", "{"].includes(text)) {
      const callee = tokens[index - 1];
      const isNamed = callee?.kind === "name" ? !/^(for|if|while|return)$/.test(callee.text) : callee?.text === ">";
      open.push({ isCall: text === "(" && isNamed, calls: new Map(), commas: 0 });
    } else if ([")", "]", "}"].includes(text)) {
      for (const calls of open.pop()?.calls.values() ?? []) watch(tokens, calls);
    } else if (text === "," && innermost) innermost.commas++;
    else if (innermost?.isCall) {
      const call = readingCallAt(tokens, index);
      if (call)
        innermost.calls.set(text, [...(innermost.calls.get(text) ?? []), { ...call, argument: innermost.commas }]);
    }
  }
  return rewritten(tokens, ({ text }) => text);
}

/**
 * @param {Token[]} tokens
 * @param {Call[]} calls of one function
 */
function watch(tokens, calls) {
  if (calls.every(({ argument }) => argument === calls[0].argument)) return;
  for (const { start, end, argument } of calls) {
    tokens[start].before += `__judge_argument(${Number(argument > calls[0].argument)}, `;
    tokens[end].text += ")";
  }
}

/**
 * The extent of a call with no arguments, if one is named at an index and may take something from the input. Random
 * numbers have no order.
 * @param {Token[]} tokens
 * @param {number} index
 */
function readingCallAt(tokens, index) {
  const { kind, text } = tokens[index];
  const bracket = near(tokens, index, 1) === "<" && near(tokens, index, 3) === ">" ? 4 : 1;
  const isCalled = kind === "name" && near(tokens, index, bracket) === "(" && near(tokens, index, bracket + 1) === ")";
  if (!isCalled || !/^(?!.*(rand|rng|rnd))[a-z]/.test(text)) return;
  let start = index;
  while (MEMBER_OF.includes(near(tokens, start, -1)) && tokens[start - 2]?.kind === "name") start -= 2;
  const mayRead = start === index || /read|next|get|scan/i.test(text);
  if (mayRead && !MEMBER_OF.includes(near(tokens, start, -1))) return { start, end: index + bracket + 1 };
}
