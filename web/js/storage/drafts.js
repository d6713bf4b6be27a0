// What is in the boxes, kept for each puzzle in localStorage. See docs/formats.md.

/** @typedef {{input: string, output: string}} Texts */
/** @typedef {Texts & {program: string, replaced: Texts[]}} Draft */

const VERSION = 1;
export const LONGEST_DRAFT = 500_000;

// Other sites of the same owner share this storage.
const keyOf = (/** @type {string} */ puzzle) => `verdictpad:${new URL(".", location.href).pathname}:draft:${puzzle}`;

/** @param {any} value */
const isTexts = (value) => typeof value?.input === "string" && typeof value.output === "string";

/** @param {string} puzzle */
function stored(puzzle) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} puzzle
 * @returns {Draft}
 */
export function loadDraft(puzzle) {
  const draft = stored(puzzle);
  if (draft?.version !== VERSION || !isTexts(draft)) return { input: "", output: "", program: "", replaced: [] };
  const replaced = Array.isArray(draft.replaced) ? draft.replaced.filter(isTexts) : [];
  return { input: draft.input, output: draft.output, program: String(draft.program ?? ""), replaced };
}

/**
 * Returns whether it was saved. If room is short, the texts kept for Undo give way, oldest first.
 * @param {string} puzzle
 * @param {Draft} draft
 */
export function saveDraft(puzzle, draft) {
  if (stored(puzzle)?.version > VERSION) return false; // A later release wrote it, and will want it whole.
  for (let dropped = 0; dropped <= draft.replaced.length; dropped++) {
    const text = JSON.stringify({ version: VERSION, ...draft, replaced: draft.replaced.slice(dropped) });
    if (text.length > 2 * LONGEST_DRAFT && dropped < draft.replaced.length) continue;
    try {
      localStorage.setItem(keyOf(puzzle), text);
      return true;
    } catch {
      // Full or blocked.
    }
  }
  return false;
}
