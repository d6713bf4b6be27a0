// Fetches the site's large files, once each.

import { site } from "../site.js";

/** @typedef {import("../types.js").Role} Role */

const STALL_MS = 20_000;

/** @type {Map<Role, Blob>} */
const fetched = new Map();
/** @type {Set<Role>} */
const failed = new Set();

/**
 * @template {Role} R
 * @param {R[]} roles
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Record<R, Blob>>}
 */
export async function downloadAll(roles, onProgress) {
  const missing = roles.filter((role) => !fetched.has(role));
  const total = missing.reduce((sum, role) => sum + site.assets[role].size, 0);
  const controller = new AbortController();
  const stall = () => setTimeout(() => controller.abort(new Error("The download has stalled.")), STALL_MS);
  let [received, timer] = [0, stall()];
  const onBytes = (/** @type {number} */ bytes) => {
    clearTimeout(timer);
    timer = stall();
    received += bytes;
    onProgress(received / total);
  };
  try {
    await Promise.all(missing.map(async (role) => fetched.set(role, await download(role, controller.signal, onBytes))));
  } catch (error) {
    controller.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
  return /** @type {Record<R, Blob>} */ (Object.fromEntries(roles.map((role) => [role, fetched.get(role)])));
}

/**
 * @param {Role} role
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function download(role, signal, onBytes) {
  const { url, size } = site.assets[role];
  try {
    // After a failure, the browser's cache may be what holds the damage.
    const response = await fetch(url, { signal, cache: failed.has(role) ? "reload" : "default" });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status} for ${url}.`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onBytes(next.value.length);
    }
    const file = new Blob(chunks, { type: role === "glue" ? "text/javascript" : "" });
    if (file.size !== size) throw new Error(`${url} arrived damaged.`);
    return file;
  } catch (error) {
    failed.add(role);
    throw error;
  }
}

/** Makes the next download start afresh, for when what arrived did not work. */
export function distrustDownloads() {
  for (const role of fetched.keys()) failed.add(role);
  fetched.clear();
}
