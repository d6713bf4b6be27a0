// Starts Python in a new worker.

import { proxy, wrap } from "comlink";
import { site } from "../site.js";
import { distrust, downloadAll, downloaded } from "./download.js";
import { Thread } from "./thread.js";

/** @typedef {{thread: Thread, ask(request: string, files: Blob[]): Promise<any>}} Session */

const FILES = ["wasm", "glue", "library", "wheel"];
const START_LIMIT = { ms: 40_000, reason: new Error("It did not start in time.") };

/**
 * @param {import("../types.js").Progress} onProgress hears of the start, and later of each request
 * @returns {Promise<Session>}
 */
export async function launch(onProgress) {
  /** @type {Thread | undefined} */
  let thread;
  try {
    thread = new Thread(new Worker(site.assets.worker.url, { type: "module" }));
    /** @type {any} */
    const api = wrap(thread.worker);
    const arrived = downloadAll(FILES, (fraction) => onProgress("Loading Python…", fraction));
    const setup = {
      wheelName: site.assets.wheel.url,
      lockFile: site.lockFile,
      maxTouchPoints: navigator.maxTouchPoints,
    };
    const started = api.start(setup, proxy(downloaded), proxy(onProgress));
    await thread.wait(Promise.race([arrived, started]));
    onProgress("Starting Python…", 1);
    await thread.wait(started, START_LIMIT);
    return { thread, ask: (request, files) => api.ask(request, files) };
  } catch (error) {
    thread?.end(new Error("Python did not start."));
    distrust(FILES);
    throw error;
  }
}
