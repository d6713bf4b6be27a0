// Fetches what a runner needs.

import { distrust, downloadAll } from "../python/download.js";
import { site } from "../site.js";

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

/**
 * Whether the browser has these files from an earlier visit.
 * @param {import("../types.js").Role[]} roles
 */
export async function isKept(roles) {
  return (await Promise.all(roles.map((role) => caches.match(site.assets[role].url)))).every(Boolean);
}
