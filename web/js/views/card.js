// The result card: what Run or "Find my bug" found. A failure leads with its facts.

import { button, html } from "../dom.js";
import { BOX_NAMES } from "../texts.js";

/** @typedef {import("../python/types").Finding} Finding */
/** @typedef {import("../python/types").Place} Place */

export const RESULT_SIGNS = {
  pass: "✓",
  layout: "≈",
  bug: "✗",
  unconfirmed: "✗?",
  unstarted: "!",
  unjudged: "?",
  unchecked: "–",
};
/** @type {Record<string, string>} what the output in a card is, by whose fault the card is about */
const OUTPUTS = { yours: "your output", checker: "the output to check" };
/** In characters. Laying out more would freeze the page. */
const LONGEST_LISTING = 100_000;

/**
 * @param {Finding} finding
 * @param {() => void} goToLine
 */
export function drawCard(finding, goToLine) {
  const { result, headline, lead, details, unchecked, errors, line, shown, program, doubt } = finding;
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => html("p", {}, text));
  const whose = program === "yours" ? "" : ` of ${BOX_NAMES[program]}`;
  const errorListing = errors && listing(`${shown ? "standard error" : "error messages"}${whose}`, errors);
  if (shown && errorListing) errorListing.classList.add("ends-with-cause");
  return [
    html(
      "div",
      { class: "card-head" },
      drawHeadline(result, headline),
      line !== null && button(`Go to line ${line}${whose}`, goToLine, { class: "quiet" }),
      shown && html("span", { class: "aside" }, inSeconds(shown.seconds)),
    ),
    doubt && html("div", { class: "doubt" }, html("p", {}, doubt.text)),
    ...(shown ? [drawFacts(shown, finding), errorListing] : []),
    ...paragraphs([...(shown?.difference ? [shown.difference.text] : []), ...lead]),
    finding.lacksLibrary &&
      html(
        "div",
        { class: "actions" },
        html("button", { type: "button", popovertarget: "libraries" }, "Add a library"),
      ),
    !shown && errorListing,
    unchecked.length > 0 && html("ul", { class: "caveats" }, ...unchecked.map((text) => html("li", {}, text))),
    details.length > 0 && html("details", {}, html("summary", {}, "Details"), ...paragraphs(details)),
  ];
}

/**
 * @param {Finding["result"]} result
 * @param {string} text
 */
export function drawHeadline(result, text) {
  const sign = html("span", { "aria-hidden": "true" }, `${RESULT_SIGNS[result]} `);
  return html("p", { class: "headline" }, html("strong", {}, sign, text));
}

/** @param {number} seconds */
export const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;

/**
 * @param {import("../python/types").Shown} shown
 * @param {Finding} finding
 */
function drawFacts({ input, expected, output, difference, isWhole }, { result, program }) {
  return html(
    "div",
    { class: "facts" },
    listing("input", input),
    expected !== null && result !== "pass" && listing("expected", expected, difference?.expected),
    listing(OUTPUTS[program] ?? "its output", output, difference?.output),
    !isWhole && html("span", { class: "aside" }, "Long texts are shown only in part."),
  );
}

/**
 * @param {string} caption
 * @param {string} text
 * @param {Place | null} [place] to mark
 */
export function listing(caption, text, place) {
  const head = text.length > LONGEST_LISTING ? `${text.slice(0, LONGEST_LISTING)}…` : text;
  const content = head.trim() ? marked(head, place) : [html("i", {}, "nothing")];
  const pre = html("pre", { tabindex: 0, role: "group", "aria-label": `Listing: ${caption}` }, ...content);
  return html("figure", { class: "listing" }, html("figcaption", {}, caption), pre);
}

/**
 * @param {string} text
 * @param {Place | null} [place] its column and length count code points, as Python does
 */
function marked(text, place) {
  const lines = text.split(/(?<=\n)/);
  if (!place?.length || place.line > lines.length) return [text];
  const characters = [...lines[place.line - 1]];
  const [from, to] = [place.column - 1, place.column - 1 + place.length];
  return [
    [...lines.slice(0, place.line - 1), ...characters.slice(0, from)].join(""),
    html("mark", {}, characters.slice(from, to).join("")),
    [...characters.slice(to), ...lines.slice(place.line)].join(""),
  ];
}

/**
 * Scrolls each output to its first difference, and standard error to its end, without moving the page.
 * @param {HTMLElement} card on show
 */
export function revealMarks(card) {
  for (const pre of card.querySelectorAll(".ends-with-cause pre")) pre.scrollTop = pre.scrollHeight;
  for (const mark of card.querySelectorAll("mark")) {
    const pre = /** @type {HTMLElement} */ (mark.parentElement);
    pre.scrollTo(mark.offsetLeft - pre.clientWidth / 2, mark.offsetTop - pre.clientHeight / 2);
  }
}
