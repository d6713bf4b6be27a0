// Fetches the site's large files, once each.

import { isUnseen, setAside } from "../offline/inbox.js";
import { site } from "../site.js";

/** @typedef {import("../types.js").Role} Role */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(role: Role, response: Response) => void} OnResponse may read the body as it arrives */

const STALL_MS = 20_000;

/** @type {Map<Role, Promise<Bytes>>} */
const downloads = new Map();
/** @type {Set<Role>} files that failed, and so must not be taken from the browser's cache again */
const suspect = new Set();
let lastArrival = 0;

/**
 * Starts whichever downloads have not been started, and gives them all.
 * @param {Role[]} roles
 * @param {{onProgress: (fraction: number) => void, onResponse?: OnResponse, signal?: AbortSignal}} options
 */
export function downloadAll(roles, { onProgress, onResponse, signal }) {
  const missing = roles.filter((role) => !downloads.has(role));
  const total = missing.reduce((sum, role) => sum + site.assets[role].size, 0);
  let received = 0;
  const onBytes = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  for (const role of missing) downloads.set(role, download(role, onBytes, onResponse, signal));
  return Promise.all(roles.map(downloaded));
}

/** @param {Role} role one that has been started */
export function downloaded(role) {
  return downloads.get(role) ?? Promise.reject(new Error(`The download of ${role} was given up.`));
}

/**
 * Makes the next download of these files start afresh, for when they did not arrive or did not work.
 * @param {Role[]} roles
 */
export function distrust(roles) {
  for (const role of roles) {
    downloads.delete(role);
    suspect.add(role);
  }
}

/**
 * @param {Role} role
 * @param {(bytes: number) => void} onBytes
 * @param {OnResponse} [onResponse]
 * @param {AbortSignal} [signal]
 */
async function download(role, onBytes, onResponse, signal) {
  const { url, size } = site.assets[role];
  const controller = new AbortController();
  // One file may have to wait for another, so it is a stall only when none of them moves.
  const abortIfStalled = () => {
    if (performance.now() - lastArrival > STALL_MS) controller.abort(new Error("The download has stalled."));
  };
  const watchdog = setInterval(abortIfStalled, 1000);
  lastArrival = performance.now();
  const abandon = () => {
    downloads.delete(role);
    controller.abort();
  };
  signal?.addEventListener("abort", abandon);
  const needsSpare = isUnseen();
  try {
    const response = await fetch(url, { signal: controller.signal, cache: suspect.has(role) ? "reload" : "default" });
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
    const spare = needsSpare && response.clone();
    const reader = (onResponse ? response.clone() : response).body?.getReader();
    onResponse?.(role, response);
    const file = new Uint8Array(size);
    let filled = 0;
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      filled += next.value.length;
      if (filled > size) break;
      file.set(next.value, filled - next.value.length);
      lastArrival = performance.now();
      onBytes(next.value.length);
    }
    if (filled !== size) throw new Error(`${url} arrived damaged.`);
    if (spare) setAside(url, spare);
    return file;
  } catch (error) {
    const cause = controller.signal.reason ?? error;
    controller.abort();
    throw cause;
  } finally {
    clearInterval(watchdog);
    signal?.removeEventListener("abort", abandon);
  }
}
