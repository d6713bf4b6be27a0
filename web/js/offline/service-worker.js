// Keeps one release of the site, whole, and serves it. The build puts RELEASE in front of this file.

import { inboxName } from "./inbox.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * The hash of each file, by its path. Those `onDemand` are too large to fetch unasked, and are kept once used.
 * @type {{version: string, files: Record<string, string>, onDemand: Record<string, string>}}
 */
// @ts-expect-error: the build defines it
const { version, files, onDemand } = RELEASE;

const { scope } = worker.registration;
// The origin is shared with the owner's other sites, and with other copies of this one.
const PREFIX = `verdictpad ${scope} `;
const CACHE = PREFIX + version;
const PAGE = "index.html";

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} path */
function inThisRelease(path) {
  return caches.match(scope + path, { cacheName: CACHE });
}

/**
 * Every file but the page is named after its content, so it is the same in whichever release has it.
 * @param {string} path
 */
async function kept(path) {
  for (const cacheName of path === PAGE ? [CACHE] : await ourCaches()) {
    if (cacheName === inboxName(scope, path)) continue; // Not yet checked.
    const response = await caches.match(scope + path, { cacheName });
    if (response) return response;
  }
}

/**
 * Caches a file if its hash is right, and says whether it was.
 * @param {string} path
 * @param {Response | undefined} response
 */
async function keep(path, response) {
  if (!response?.ok) return false;
  const bytes = await response.clone().arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== (files[path] ?? onDemand[path])) return false;
  // Browsers refuse to navigate to a response that was redirected, so that gets a copy with no history.
  // Any other stays as it is, since they cache compiled code only for responses that came from the network.
  const stored = response.redirected ? new Response(bytes, { headers: response.headers }) : response;
  await (await caches.open(CACHE)).put(scope + path, stored);
  return true;
}

/**
 * Looks for a file in this release, in an older one, and among those that the page fetched. Says whether it is kept.
 * @param {string} path
 */
async function obtainLocally(path) {
  const cacheName = inboxName(scope, path);
  const delivered = await caches.match(scope + path, { cacheName });
  const isKept = (await inThisRelease(path)) || (await keep(path, await kept(path))) || (await keep(path, delivered));
  if (delivered) await caches.delete(cacheName);
  return Boolean(isKept);
}

/** @param {string} path */
async function obtain(path) {
  return (
    (await obtainLocally(path)) ||
    (await keep(path, await fetch(scope + path))) ||
    keep(path, await fetch(scope + path, { cache: "reload" })) // The browser's own cache may have an old or bad copy.
  );
}

/** Gets whatever is missing, and says whether the release is now whole. What did arrive stays for the next try. */
async function fill() {
  await Promise.allSettled(Object.keys(onDemand).map(obtainLocally));
  const obtained = await Promise.all(Object.keys(files).map((path) => obtain(path).catch(() => false)));
  return obtained.every(Boolean);
}

/** It fails, for the page to try again later, if a connection drops or the server still has another release's file. */
async function install() {
  if (!(await fill())) throw new Error("Some of the site's files did not arrive.");
}

/** Older releases stay for as long as other tabs may be running them. */
async function activate() {
  await Promise.allSettled(Object.keys(onDemand).map(obtainLocally)); // They may have been used since the install.
  const inUse = [CACHE, ...Object.keys(onDemand).map((path) => inboxName(scope, path))];
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url, frameType }) => url.startsWith(scope) && frameType === "top-level").length <= 1) {
    await Promise.all((await ourCaches()).filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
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
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  const cached = (await withMachineCode(event.request)) ?? (await kept(path));
  if (cached) return cached;
  const response = await fetch(event.request);
  if (path in onDemand) event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

/** @param {"take over" | "version" | "fill"} request from a page, perhaps of an older release */
async function answer(request) {
  if (request === "take over") return worker.skipWaiting();
  return request === "fill" ? fill() : version;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((reply) => event.ports[0]?.postMessage(reply)));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method === "GET" && url.startsWith(scope)) {
    event.respondWith(respond(event, url.slice(scope.length) || PAGE));
  }
});
