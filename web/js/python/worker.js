// The worker that Python runs in. It turns files into what verdictpad/page/bridge.py expects, and back.

import { expose } from "comlink";
import { install } from "./install.js";
import { fillLanes } from "./lanes.js";
import { startPyodide } from "./pyodide.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

const PROGRESS_EVERY_MS = 100;

/** @type {(request: string, files: ReturnType<typeof readerOf>[]) => string} */
let bridge;
/** @type {Map<number, Blob[]>} */
const written = new Map();
let lastProgress = 0;

/**
 * Works on a Python buffer in place.
 * @template T
 * @param {PyBuffer} buffer
 * @param {(bytes: Uint8Array) => T} use
 */
function withBytes(buffer, use) {
  const view = buffer.getBuffer("u8");
  try {
    return use(/** @type {Uint8Array} */ (view.data));
  } finally {
    view.release();
  }
}

/** @param {Blob} file */
function readerOf(file) {
  return (/** @type {PyBuffer} */ buffer, /** @type {number} */ offset) =>
    withBytes(buffer, (target) => {
      try {
        const slice = file.slice(Number(offset), Number(offset) + target.length);
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice));
        target.set(bytes);
        return bytes.length;
      } catch {
        return -1;
      }
    });
}

/**
 * @param {number} slot
 * @param {PyBuffer} chunk
 */
function write(slot, chunk) {
  const chunks = written.get(slot) ?? [];
  chunks.push(new Blob([chunk.toJs()]));
  written.set(slot, chunks);
}

/**
 * An import cannot wait for a promise, so this request blocks.
 * @param {string} url
 */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`The server answered ${request.status} for ${url}.`);
  return new Uint8Array(request.response);
}

const api = {
  isLoaded: () => true,

  /**
   * @param {{wheelName: string, urls: Record<string, string>, lockFile: object, maxTouchPoints: number}} setup
   * @param {(role: import("../types.js").Role) => Promise<any>} file
   * @param {import("../types.js").Progress} progress
   */
  async start({ wheelName, urls, lockFile, maxTouchPoints }, file, progress) {
    const files = { glue: file("glue"), wasm: file("wasm"), library: file("library") };
    const urlOf = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const [pyodide, wheel] = await Promise.all([startPyodide(files, lockFile, urlOf, maxTouchPoints), file("wheel")]);
    await install(pyodide, wheelName, wheel);
    bridge = pyodide.pyimport("verdictpad.page.start").start.callKwargs({
      write,
      show(/** @type {string} */ status, /** @type {number} */ fraction) {
        if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
        lastProgress = performance.now();
        progress(status, fraction);
      },
      fill_lanes: (/** @type {PyBuffer} */ text, /** @type {PyBuffer} */ lanes) =>
        withBytes(text, (from) => withBytes(lanes, (to) => fillLanes(from, to))),
      fetch_library: (/** @type {string} */ path, /** @type {string} */ role) =>
        pyodide.FS.writeFile(path, fetchNow(urls[role])),
    });
  },

  /**
   * @param {string} request
   * @param {Blob[]} files
   */
  ask(request, files) {
    lastProgress = performance.now();
    try {
      return JSON.parse(bridge(request, files.map(readerOf)), (_, value) =>
        value?.$file === undefined ? value : new Blob(written.get(value.$file)),
      );
    } finally {
      written.clear();
    }
  },
};

expose(api);
