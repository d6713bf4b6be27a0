// Keeps a formula in running text on one line.

import { html } from "../dom.js";

const TERM = String.raw`(?:\w, )?(?:\([^()]{1,60}\)|[^\s()]){1,60}`;
/** Terms with operators between them, or a bracket of at most a few words, such as a point. */
const FORMULA = new RegExp(String.raw`(?<!\S)(${TERM}(?: [-−+×·/=≠<>≤≥≡] ${TERM})+|\([^()]{1,24}\)[.,;:]?(?!\S))`);

/**
 * A text with each formula in an element of its own. The style sheet breaks one only if it is wider than the line.
 * @param {string} text
 */
export function withFormulas(text) {
  return text.split(FORMULA).map((part, index) => (index % 2 ? html("span", { class: "formula" }, part) : part));
}
