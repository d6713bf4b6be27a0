// Fetches what a runner needs.

import { distrust, downloadAll } from "../python/download.js";

/** A download outlives the search that began it, and then reports to the next one that waits for it. */
const listeners = new Map();

/**
 * @param {import("../types.js").Role[]} roles
 * @param {string} what the files, as an error names them
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} [onProgress]
 */
export async function fetchFiles(roles, what, signal, onProgress) {
  signal.throwIfAborted();
  listeners.set(what, (/** @type {number} */ fraction) => signal.aborted || onProgress?.(fraction));
  const files = downloadAll(roles, (fraction) => listeners.get(what)(fraction)).catch((error) => {
    distrust(roles);
    throw new Error(`${what} could not be loaded. ${error.message}`);
  });
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  return Promise.race([files, stopped]);
}
