// The choice of puzzle, and what there is to read about the chosen one.

import { byId, fill, html } from "./dom.js";
import { site } from "./site.js";
import { addressOf } from "./storage/link.js";

const links = site.puzzles.map(({ name, title }) => html("a", { href: addressOf(name) }, title));
fill(byId("puzzles"), ...links);

/** @param {string} text */
const paragraph = (text) => html("p", {}, text);

/**
 * @param {string} term
 * @param {string} text
 */
const entry = (term, text) => html("p", {}, html("strong", {}, `${term}: `), text);

/** @param {import("./types.js").Puzzle} puzzle */
export function showPuzzle(puzzle) {
  document.title = `${puzzle.title} · Verdictpad`;
  for (const [index, link] of links.entries()) link.ariaCurrent = site.puzzles[index] === puzzle ? "page" : null;
  fill(byId("summary"), puzzle.summary);
  fill(
    byId("statement"),
    ...puzzle.statement.map(paragraph),
    entry("Input", puzzle.format),
    entry("Limits", `${puzzle.limits.join("; ")}.`),
    html("p", { class: "aside" }, `Source: ${puzzle.credit}. Retold here in our own words.`),
  );
  const code = puzzle.source.map((part) => (Array.isArray(part) ? html("span", { class: part[0] }, part[1]) : part));
  fill(
    byId("method"),
    ...puzzle.method.map(paragraph),
    html("p", { class: "aside" }, "This is the solver that runs in this page:"),
    html("pre", { tabindex: 0 }, ...code),
  );
}
