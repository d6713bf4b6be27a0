// The short reference to formats. docs/format.md is the full one.

import { html } from "../../dom.js";

/** Each is a whole format, so that it can be copied as it stands. */
const EXAMPLES = {
  "an array": "n\na[n]\n\n1 <= n <= 2e5\n|a| <= 10^9",
  "several cases": "t\nrepeat t:\n    n\n    s\n\n1 <= t, n <= 1000\nsum(n) <= 1000\ns is [a-z]{n}",
  queries: 'q\nrepeat q:\n    one of:\n        "+" x\n        "?"\n\n1 <= q, x <= 100',
};

const CONSTRUCTS = [
  ["n m", "a line of integers. Each needs bounds"],
  ["a[n]", "n values on one line"],
  ["repeat m:", "the indented lines, m times; or “repeat until end:”"],
  ['repeat until "0 0":', "up to a closing line"],
  ["repeat n as i:", "i is the row's place, from 1, as in a[n - i]"],
  ["one of:", "one of the indented lines, each of which starts with a fixed word in quotes"],
  ["1 <= l <= r <= n", "a condition. For an array or a repeated line, it holds for each value"],
  ["a[i] != a[i + 1]", "at every place i, from 1; also a[i] != i, a[1] == 0, r[i] < l[i + 1]"],
  ["(a, b) != (c, d)", "tuples, with == or !="],
  ["sum(n) <= 2e5", 'also |x|, len(s), index(x), count(s, "S"), letter(s, 1), min, max, + - * // %, and, or'],
  ["s is [01]{1,100}", "a word: its characters and its length. Inside a repeat, a grid. With a space, a line"],
  ['w is "For" or "Against"', "a choice of words"],
  ["s is a bracket sequence", "or: is a palindrome, is free of equal neighbours, is free of repeated letters"],
  ["p is prime", "or: is a power of 2"],
  ["a is distinct", "or: is sorted, is increasing, is symmetric, is a permutation"],
  ["a is a permutation of 0..n-1", "add “with each value 2 times” if values repeat"],
  ["u v is a tree on n", "on the vertices 1 to n; “on 0..n-1” starts at 0. Or a forest"],
  ["u v is a simple graph on n", "any of simple, connected, directed and acyclic, or none"],
  ["x is real with 3 decimals", "at most that many"],
  ["tolerance: 1e-4", "the judge's; also “time limit: 2 s” and “letter case: any”"],
  [
    "# check: …",
    "something that the draft assumed. A failure that may rest on it is unconfirmed, until you delete the line",
  ],
];

export function drawReference() {
  const examples = Object.entries(EXAMPLES).map(([caption, format]) =>
    html("figure", { class: "listing" }, html("figcaption", {}, caption), html("pre", {}, format)),
  );
  const entries = CONSTRUCTS.flatMap(([written, meaning]) => [
    html("dt", {}, html("code", {}, written)),
    html("dd", {}, meaning),
  ]);
  return html(
    "section",
    { id: "reference", class: "panel sheet any-only", "aria-label": "How to describe an input", tabindex: 0 },
    html("p", {}, "A format reads like a statement's input section: first the lines in order, then the conditions."),
    html("div", { class: "examples" }, ...examples),
    html("dl", {}, ...entries),
  );
}
