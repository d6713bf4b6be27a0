// The "Any problem" tab takes a puzzle's place in the store. It has no sample, solver or lesson of its own.

/** @typedef {import("../types.js").Puzzle} Puzzle */

export const ANY_PROBLEM = /** @type {Puzzle} */ (
  /** @type {unknown} */ ({ name: "any", title: "Any problem", sample: "", verdicts: [], kinds: [] })
);

/** @param {Puzzle} puzzle */
export const isAnyProblem = (puzzle) => puzzle === ANY_PROBLEM;
