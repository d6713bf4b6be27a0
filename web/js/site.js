import { byId } from "./dom.js";

/**
 * What the build wrote into the page: the puzzles, and where the other files are.
 * @type {import("./types.js").Site}
 */
export const site = JSON.parse(byId("site").textContent);

/** @param {string | null} name */
export function puzzleNamed(name) {
  return site.puzzles.find((puzzle) => puzzle.name === name);
}
