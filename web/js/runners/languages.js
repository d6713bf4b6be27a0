// The languages that "Your program" may be in.

/** @type {{id: string, label: string, runs: boolean}[]} `runs` says whether the page can run it */
export const LANGUAGES = [{ id: "python", label: "Python", runs: true }];

/**
 * The id of the language that a program seems to be in.
 * @param {string} _program
 */
export function recognise(_program) {
  return "python";
}
