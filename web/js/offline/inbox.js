// Passes on the files that the page fetched before the service worker took control, so that none is fetched twice.

/** @type {Map<string, Response>} by path */
const undelivered = new Map();
/** @type {Promise<unknown>} */
let delivery = Promise.resolve();
let onArrival = () => {};

/**
 * The cache that holds one such file until the service worker has checked it.
 * @param {string} scope
 * @param {string} path
 */
export function inboxName(scope, path) {
  return `verdictpad ${scope} inbox ${path}`;
}

/** Whether a file fetched now would go past the service worker. */
export function isUnseen() {
  return navigator.serviceWorker?.controller === null;
}

/**
 * @param {string} path
 * @param {Response} response one that has arrived whole, and has not been read
 */
export function setAside(path, response) {
  undelivered.set(path, response);
  onArrival();
}

/** @param {() => void} listener */
export function onSetAside(listener) {
  onArrival = listener;
}

/** Puts all that has been set aside where the service worker will look for it. */
export function deliver() {
  const scope = new URL(".", location.href).href;
  const puts = [...undelivered].map(async ([path, response]) =>
    (await caches.open(inboxName(scope, path))).put(scope + path, response),
  );
  undelivered.clear();
  delivery = Promise.allSettled([delivery, ...puts]);
  return delivery;
}
