// Has the browser keep the site for use offline, says when it has, and offers each new release as it arrives.

import { byId, onClick } from "../dom.js";
import { allDownloaded, distrust, downloadAll } from "../download.js";
import { scope, site } from "../site.js";
import { hashOf, keep, kept } from "./cache.js";
import { guardReloads, reaches, reload, takeOver, version } from "./release.js";

/** Time for the first verdict to be drawn, before caching takes any of the machine. */
const HEAD_START_MS = 1000;
/** Firefox ends a service worker that has had no message for a minute, even in the middle of a download. */
const KEEP_AWAKE_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * @param {import("../python/python.js").Python} python
 * @param {() => boolean} mayReload saves the visitor's texts, and asks first if a reload would lose any
 */
export function keepOffline(python, mayReload) {
  guardReloads(mayReload);
  onClick("reload", reload);
  python.addEventListener("change", () => setTimeout(begin, HEAD_START_MS), { once: true });
}

function begin() {
  if (!("serviceWorker" in navigator)) return; // It needs HTTPS.
  const syncIfSeen = () => document.hidden || sync();
  document.addEventListener("visibilitychange", syncIfSeen);
  addEventListener("focus", syncIfSeen);
  addEventListener("online", sync);
  navigator.serviceWorker.addEventListener("controllerchange", sync); // Perhaps another tab took a new release.
  sync();
}

/**
 * Keeps the large files, and leaves only small ones to the service worker. On a slow line it would be ended in the
 * middle of a large one, or would fetch a file a second time while Run is waiting for it.
 */
async function keepDownloads() {
  if (!(await kept(scope + site.assets.wholeLibrary.url))) {
    await downloadAll(["wholeLibrary"], { onProgress() {} }).catch(() => distrust(["wholeLibrary"]));
  }
  for (const { url, hash, bytes } of await allDownloaded()) {
    if (!bytes || (await kept(scope + url)) || (await hashOf(bytes)) !== hash) continue;
    const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    await keep(scope, url, new Response(bytes, { headers: { "Content-Type": type } }));
  }
}

/** Brings the cache up to date, and tries again later if any of that fails. */
async function sync() {
  let isDone = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let waking;
  try {
    await keepDownloads();
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    waking = setInterval(() => (registration.installing ?? registration.active)?.postMessage("version"), KEEP_AWAKE_MS);
    const isUpToDate = await lookForRelease(registration);
    const isWhole = await fillCache(registration);
    showReady(isWhole);
    isDone = isWhole && isUpToDate;
  } catch {
    showReady(false);
  }
  clearInterval(waking);
  clearTimeout(retry);
  if (!isDone) retry = setTimeout(sync, retryMs);
  retryMs = isDone ? FIRST_RETRY_MS : Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

/**
 * Installs the server's release, and offers it unless it is this page's own. Says whether that went well.
 * @param {ServiceWorkerRegistration} registration
 */
async function lookForRelease(registration) {
  const isServerUp = Boolean(registration.installing ?? (await registration.update().catch(() => null)));
  if (registration.installing && !(await reaches(registration.installing, "installed"))) return false;
  const newest = registration.waiting ?? (isServerUp ? registration.active : null);
  if (!newest) return true;
  if ((await ask(newest, "version")) !== version) byId("update").hidden = false;
  else if (newest.state !== "activated")
    await takeOver(newest); // The page came from the server, ahead of its cache.
  else await ask(newest, "tidy");
  return true;
}

/**
 * Has the service worker replace anything that is missing from its cache. Says whether it now has everything.
 * @param {ServiceWorkerRegistration} registration
 */
async function fillCache({ active }) {
  return active !== null && (await reaches(active, "activated")) && (await ask(active, "fill")) === true;
}

/** @param {boolean} isReady */
function showReady(isReady) {
  if (isReady) document.body.dataset.offline = "ready";
  else delete document.body.dataset.offline;
  byId("offline").textContent = isReady ? "Ready offline" : "Not yet ready offline";
}

/**
 * @param {ServiceWorker} worker
 * @param {"version" | "fill" | "tidy"} request
 * @returns {Promise<any>}
 */
function ask(worker, request) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}
