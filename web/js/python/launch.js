// Starts Python in a new worker.

import { proxy, wrap } from "comlink";
import { distrust, downloadAll, downloaded } from "../download.js";
import { reloadIfReplaced } from "../offline/release.js";
import { site } from "../site.js";
import { Thread } from "../thread.js";

/** @typedef {{thread: Thread, ask(request: string, files: Blob[]): Promise<any>}} Session */
/** @typedef {import("../types.js").Progress} Progress */

const FILES = ["wasm", "glue", "library", "wheel"];
const START_LIMIT = { ms: 40_000, reason: new Error("It did not start in time.") };

/** @type {Promise<Session> | undefined} begun before the page asked for it */
let early;
/** @type {Progress | undefined} */
let onEarlyProgress;
/** @type {Promise<WebAssembly.Module | null> | undefined} compiled once, and shared by every worker */
let streamed;
let hasFailed = false;

/** Starts the session that the next `launch` will give. */
export function launchEarly() {
  early = start((status, fraction) => onEarlyProgress?.(status, fraction));
  early.catch(() => {}); // `launch` passes the failure on.
}

/**
 * @param {Progress} onProgress hears of the start, and later of each request
 * @returns {Promise<Session>}
 */
export function launch(onProgress) {
  const session = early ?? start(onProgress);
  early = undefined;
  onEarlyProgress = onProgress;
  return session;
}

/** @param {Progress} onProgress */
async function start(onProgress) {
  if (hasFailed) await prepareRetry();
  /** @type {Thread | undefined} */
  let thread;
  try {
    thread = new Thread(new Worker(site.assets.worker.url, { type: "module" }));
    /** @type {any} */
    const api = wrap(thread.worker);
    const arrived = downloadAll(FILES, {
      onProgress: (fraction) => onProgress("Loading Python…", fraction),
      onResponse: compileOnArrival,
    });
    const setup = {
      wheelName: site.assets.wheel.url.replace(/.*\//, ""),
      urls: Object.fromEntries(
        Object.entries(site.assets).map(([role, { url }]) => [role, new URL(url, location.href).href]),
      ),
      lockFile: site.lockFile,
      maxTouchPoints: navigator.maxTouchPoints,
    };
    // The time limit is for starting, so it begins once the worker's script and all its files have arrived.
    const loaded = api.isLoaded();
    const started = api.start(setup, proxy(fileForWorker), proxy(onProgress));
    await thread.wait(Promise.race([Promise.all([arrived, loaded]), started]));
    onProgress("Starting Python…", 1);
    await thread.wait(started, START_LIMIT);
    hasFailed = false;
    return { thread, ask: (/** @type {string} */ request, /** @type {Blob[]} */ files) => api.ask(request, files) };
  } catch (error) {
    thread?.end(new Error("Python did not start."));
    distrust(FILES);
    hasFailed = true;
    throw error;
  }
}

/** Rules out the two causes that trying again would only repeat: a deploy since, and a damaged copy in a cache. */
async function prepareRetry() {
  const refreshWorker = fetch(site.assets.worker.url, { cache: "reload", signal: AbortSignal.timeout(5000) });
  await Promise.allSettled([reloadIfReplaced(), refreshWorker.then((response) => response.blob())]);
}

/**
 * Compiling from the response overlaps with the download, and lets the browser cache the machine code.
 * @type {NonNullable<import("../download.js").Options["onResponse"]>}
 */
function compileOnArrival(role, response) {
  if (role === "wasm") streamed = WebAssembly.compileStreaming(response).catch(() => null);
}

/** @param {import("../types.js").Role} role */
async function fileForWorker(role) {
  const bytes = await downloaded(role);
  // Streaming fails if the host gives the wrong content type. The worker then compiles the bytes.
  return (role === "wasm" && (await streamed)) || bytes;
}
