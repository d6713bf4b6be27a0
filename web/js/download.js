// Fetches the site's large files, once each. A request that is pending is slow, however long it takes: only an error is
// a failure.

import { site } from "./site.js";

/** @typedef {import("./types.js").Role} Role */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * @typedef {object} Options
 * @property {(fraction: number) => void} onProgress
 * @property {(role: Role, response: Response) => void} [onResponse] may read the body as it arrives
 * @property {AbortSignal} [signal] abandons the downloads that this call starts
 */
/** @typedef {{file: Promise<Bytes>, received: number, counters: ((bytes: number) => void)[]}} Download */

/** @type {Map<Role, Download>} */
const downloads = new Map();
/** @type {Set<Role>} files that failed, and so must not be taken from the browser's cache again */
const suspect = new Set();

/**
 * Starts whichever downloads have not been started, and gives them all. Progress is that of the unfinished ones.
 * @param {Role[]} roles
 * @param {Options} options
 */
export function downloadAll(roles, options) {
  const unfinished = roles.filter((role) => downloads.get(role)?.received !== site.assets[role].size);
  const count = counting(
    unfinished.map((role) => site.assets[role]),
    options.onProgress,
  );
  for (const role of unfinished) {
    const { received, counters } = downloads.get(role) ?? start(role, options);
    count(received);
    counters.push(count);
  }
  return Promise.all(roles.map(downloaded));
}

/**
 * @param {Role} role
 * @param {Options} options
 */
function start(role, { onResponse, signal }) {
  const request = { signal, cache: /** @type {RequestCache} */ (suspect.has(role) ? "reload" : "default") };
  const onBytes = (/** @type {number} */ bytes) => {
    started.received += bytes;
    for (const count of started.counters) count(bytes);
  };
  const file = download(site.assets[role], request, onBytes, onResponse?.bind(null, role));
  /** @type {Download} */
  const started = { file, received: 0, counters: [] };
  downloads.set(role, started);
  file.catch(() => downloads.get(role) === started && downloads.delete(role));
  return started;
}

/** @param {Role} role one that has been started */
export function downloaded(role) {
  return downloads.get(role)?.file ?? Promise.reject(new Error(`The download of ${role} was given up.`));
}

/** The files that have been asked for so far, each with its bytes or null, once none is on its way. */
export function allDownloaded() {
  return Promise.all(
    [...downloads].map(async ([role, { file }]) => ({ ...site.assets[role], bytes: await file.catch(() => null) })),
  );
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
 * Gives a function that adds up the bytes of some files as they arrive.
 * @param {import("./types.js").Asset[]} files
 * @param {(fraction: number) => void} onProgress
 */
export function counting(files, onProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  return (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
}

/**
 * @param {import("./types.js").Asset} file
 * @param {RequestInit} request
 * @param {(bytes: number) => void} onBytes
 * @param {(response: Response) => void} [onResponse]
 */
export async function download({ url, size }, request, onBytes, onResponse) {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  const reader = (onResponse ? response.clone() : response).body?.getReader();
  onResponse?.(response);
  const file = new Uint8Array(size);
  let filled = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    filled += next.value.length;
    if (filled > size) break;
    file.set(next.value, filled - next.value.length);
    onBytes(next.value.length);
  }
  if (filled !== size) throw new Error(`${url} arrived damaged.`);
  return file;
}
