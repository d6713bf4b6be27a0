// Keeps one release of the site, whole, and serves it. The build puts RELEASE in front of this file.

import { cacheOf, hashOf, keep, kept } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * The hash of each file by its path, and the paths of the `parts` that the page keeps itself.
 * @type {{version: string, files: Record<string, string>, parts: string[]}}
 */
// @ts-expect-error: the build defines it
const { version, files, parts } = RELEASE;

const { scope } = worker.registration;
const PAGE = "index.html";

/**
 * Every file but the page is named after its content.
 * @param {string} path
 */
const keyOf = (path) => (path === PAGE ? `${PAGE}?${version}` : path);

/**
 * The response, if it has a file's right bytes, in a form that can be kept.
 * @param {string} path
 * @param {Response | undefined} response
 */
async function checked(path, response) {
  if (!response?.ok) return;
  const bytes = await response.clone().arrayBuffer();
  if ((await hashOf(bytes)) !== files[path]) return;
  // Browsers refuse to navigate to a response that was redirected, so that gets a copy with no history.
  // Any other stays as it is, since they cache compiled code only for responses that came from the network.
  return response.redirected ? new Response(bytes, { headers: response.headers }) : response;
}

/**
 * Says whether a file is now kept, and fails if it did not arrive.
 * @param {string} path
 * @param {Cache} cache
 */
async function obtain(path, cache) {
  const key = scope + keyOf(path);
  if (await cache.match(key).catch(() => undefined)) return true;
  // The browser's own cache has what the page has just fetched, but it may also have an old or a bad copy.
  const response =
    (await checked(path, await kept(key))) ??
    (await checked(path, await fetch(scope + path, { cache: "force-cache" }))) ??
    (await checked(path, await fetch(scope + path, { cache: "reload" })));
  if (!response) throw new Error(`${path} is missing from the server, or belongs to another release.`);
  return keep(scope, keyOf(path), response);
}

/**
 * Gets whatever is missing, and says whether all is now kept. It fails if a file does not arrive, and what did arrive
 * stays for the next try. A lack of room is no failure: the release then works online.
 */
async function fill() {
  const cache = await cacheOf(scope).catch(() => undefined);
  if (!cache) return false;
  // One at a time: a browser ends this worker after five minutes, which loses every file that is still on its way.
  let isWhole = true;
  for (const path of Object.keys(files)) isWhole = (await obtain(path, cache)) && isWhole;
  return isWhole;
}

/** Deletes the files of other releases, unless another tab may still be running one. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url, frameType }) => url.startsWith(scope) && frameType === "top-level").length > 1) return;
  const inUse = new Set([...Object.keys(files).map(keyOf), ...parts].map((key) => scope + key));
  const cache = await cacheOf(scope);
  for (const { url } of await cache.keys()) if (!inUse.has(url)) await cache.delete(url);
}

/**
 * Chromium keeps a WebAssembly file's machine code only beside the copy in its own cache, so that copy comes first.
 * After a failure the page asks for a "reload", and gets our checked copy instead.
 * @param {Request} request
 */
async function withMachineCode({ url, cache }) {
  if (!url.endsWith(".wasm") || cache === "reload") return;
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
  if (response?.ok) return response;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  return (await withMachineCode(request)) ?? (await kept(scope + keyOf(path))) ?? fetch(request);
}

/** @param {"take over" | "version" | "fill" | "tidy"} request from a page */
async function answer(request) {
  if (request === "take over") return worker.skipWaiting();
  if (request === "tidy") return tidy();
  return request === "fill" ? fill() : version;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.allSettled([tidy(), worker.clients.claim()])));
worker.addEventListener("message", (event) => {
  const reply = answer(event.data).catch(() => false);
  event.waitUntil(reply.then((value) => event.ports[0]?.postMessage(value)));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(scope.length) || PAGE;
  if (event.request.method === "GET" && event.request.url.startsWith(scope) && !parts.includes(path)) {
    event.respondWith(respond(event.request, path));
  }
});
