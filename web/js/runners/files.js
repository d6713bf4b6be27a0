// Fetches what a runner needs.

import { distrust, downloadAll } from "../download.js";

/**
 * @param {import("../types.js").Role[]} roles
 * @param {string} what the files, as an error names them
 * @param {AbortSignal} signal abandons the download
 * @param {(fraction: number) => void} [onProgress]
 */
export async function fetchFiles(roles, what, signal, onProgress = () => {}) {
  signal.throwIfAborted();
  try {
    return await downloadAll(roles, { onProgress, signal });
  } catch (error) {
    signal.throwIfAborted();
    distrust(roles);
    throw new Error(`${what} could not be loaded. ${error instanceof Error ? error.message : error}`);
  }
}
