import { byId } from "./dom.js";
import { ANY_PROBLEM } from "./state/any-problem.js";

/**
 * What the build wrote into the page: the puzzles, and where the other files are.
 * @type {import("./types.js").Site}
 */
export const site = JSON.parse(byId("site").textContent);

/** The address of the site's folder. */
export const scope = new URL(".", location.href).href;

export const TABS = [...site.puzzles, ANY_PROBLEM];

/** @param {string | null} name */
export function puzzleNamed(name) {
  return TABS.find((puzzle) => puzzle.name === name);
}
