// There are two kinds of tab. A puzzle has a built-in solver and proofs. A problem has boxes for its statement, its
// format and its helper programs, which start empty on "Any problem" and filled in on a problem that a fork bundles.

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {{name: string, title: string, kinds: Puzzle["kinds"], bundled?: import("./texts.js").Code}} ProblemTab */
/** @typedef {Puzzle | ProblemTab} Tab */

/** @type {ProblemTab} */
export const ANY_PROBLEM = { name: "any", title: "Any problem", kinds: [] };

/** @param {Tab} tab */
export const puzzleOf = (tab) => ("example" in tab ? tab : null);

/**
 * Whether the tab brings a solver. If so it has Solve, and its output box holds an output to check. If not, that box
 * holds the expected output.
 * @param {Tab} tab
 */
export const hasSolver = (tab) => tab !== ANY_PROBLEM;
