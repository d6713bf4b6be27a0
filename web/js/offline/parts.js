// Fetches and keeps the files that are too large to fetch unasked. Each comes in parts of a megabyte, so a dropped
// connection or Stop loses little. The page does this itself, because a browser ends a service worker within minutes,
// and with it any response that is still passing through.

import { counting, download } from "../download.js";
import { scope, site } from "../site.js";
import { hashOf, keep, kept } from "./cache.js";

/** @typedef {import("../types.js").Asset} Part */

const AT_ONCE = 3;

/** @type {Map<Part, Blob>} for a browser that will not keep them */
const arrived = new Map();

/**
 * Whether the browser has these files from an earlier visit.
 * @param {import("../types.js").Role[]} roles
 */
export async function isKept(roles) {
  const parts = roles.flatMap((role) => site.parts[role]);
  return (await Promise.all(parts.map(({ url }) => kept(scope + url)))).every(Boolean);
}

/**
 * @param {import("../types.js").Role[]} roles
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} [signal]
 */
export async function fetchInParts(roles, onProgress, signal) {
  const waiting = roles.flatMap((role) => site.parts[role]);
  const onBytes = counting(waiting, onProgress);
  const fetchInTurn = async () => {
    for (let part = waiting.shift(); part; part = waiting.shift()) {
      const found = arrived.get(part) ?? (await (await kept(scope + part.url))?.blob().catch(() => undefined));
      if (found) onBytes(part.size);
      arrived.set(part, found ?? (await fetchPart(part, onBytes, signal)));
    }
  };
  // After a failure the other parts still arrive and are kept, and nothing is left running once this ends.
  const lanes = Array.from({ length: AT_ONCE }, fetchInTurn);
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return roles.map((role) => new Blob(site.parts[role].map((part) => /** @type {Blob} */ (arrived.get(part)))));
}

/**
 * @param {Part} part
 * @param {(bytes: number) => void} onBytes
 * @param {AbortSignal} [signal]
 */
async function fetchPart(part, onBytes, signal) {
  // Only a secure page can check and keep a part. It has no use for the browser's own copy, which may be a bad one.
  const bytes = await download(part, { signal, cache: isSecureContext ? "no-store" : "default" }, onBytes);
  if (isSecureContext && (await hashOf(bytes)) !== part.hash) throw new Error(`${part.url} arrived damaged.`);
  await keep(scope, part.url, new Response(bytes));
  return new Blob([bytes]);
}
