// Keeps one release of the site, whole, and serves it. The build puts RELEASE in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, files: Record<string, string>}} each file's path and its integrity hash */
// @ts-expect-error: see above
const { version, files } = RELEASE;

const { scope } = worker.registration;
// The origin is shared with the owner's other sites, and with other copies of this one.
const PREFIX = `verdictpad ${scope} `;
const CACHE = PREFIX + version;
const PAGE = "index.html";

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * A file named after its content is the same in whichever release has it.
 * @param {string} url
 */
async function kept(url) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
  return null;
}

/** The hashes make this fail, to be tried again later, if the server still has a file of another release. */
async function install() {
  const responses = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      const url = scope + path;
      const response =
        path === PAGE
          ? await fetch(url, { integrity, cache: "reload" })
          : ((await kept(url)) ?? (await fetch(url, { integrity })));
      if (!response.ok) throw new Error(`${url} is missing.`);
      return /** @type {const} */ ([url, response]);
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([url, response]) => cache.put(url, response)));
}

/** Older releases stay for as long as other tabs may be running them. */
async function activate() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url, frameType }) => url.startsWith(scope) && frameType === "top-level").length <= 1) {
    await Promise.all((await ourCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const isPage = path === "" || path === PAGE;
  return (await (isPage ? caches.match(scope + PAGE, { cacheName: CACHE }) : kept(scope + path))) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method === "GET" && url.startsWith(scope)) {
    event.respondWith(respond(event.request, url.slice(scope.length)));
  }
});
