// The page's own shared types. Those of Python's requests and replies are in python/types.d.ts.

/** @typedef {import("./python/types").PuzzleEntry} Puzzle */
/** @typedef {string} Role what one of the site's files is for, such as "wasm" */
/** @typedef {{url: string, size: number, hash: string}} Asset one of the site's files, or a part of a large one */
/** @typedef {{assets: Record<Role, Asset>, parts: Record<Role, Asset[]>, lockFile: object, tabs: import("./tabs.js").Tab[], mostFiles: number}} Site */
/** @typedef {[path: string, file: Blob][]} Files */
/** @typedef {(status: string, fraction?: number) => void} Progress */
/**
 * A message, perhaps with buttons.
 * @typedef {Pick<import("./python/types").Message, "level" | "text"> & Partial<import("./python/types").Message> & {offers?: Offer[]}} Notice
 */
/** @typedef {{label: string, act(): unknown}} Offer */

export {};
