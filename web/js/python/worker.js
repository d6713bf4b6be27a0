// The worker that Python runs in. It turns files into what verdictpad/page/bridge.py expects, and back.

import { expose } from "comlink";
import { install } from "./install.js";
import { startPyodide } from "./pyodide.js";

const PROGRESS_EVERY_MS = 100;

/** @type {(request: string, files: ReturnType<typeof readerOf>[]) => string} */
let bridge;
/** @type {Map<number, Blob[]>} */
const written = new Map();
let lastProgress = 0;

/** @param {Blob} file */
function readerOf(file) {
  return (/** @type {import("pyodide/ffi").PyBuffer} */ buffer, /** @type {number} */ offset) => {
    const view = buffer.getBuffer("u8");
    try {
      const start = Number(offset);
      const bytes = new FileReaderSync().readAsArrayBuffer(file.slice(start, start + view.data.length));
      /** @type {Uint8Array} */ (view.data).set(new Uint8Array(bytes));
      return bytes.byteLength;
    } catch {
      return -1;
    } finally {
      view.release();
    }
  };
}

/**
 * @param {number} slot
 * @param {import("pyodide/ffi").PyBuffer} chunk
 */
function write(slot, chunk) {
  const chunks = written.get(slot) ?? [];
  chunks.push(new Blob([chunk.toJs()]));
  written.set(slot, chunks);
}

const api = {
  /**
   * @param {{wheelName: string, lockFile: object, maxTouchPoints: number}} setup
   * @param {(role: import("../types.js").Role) => Promise<import("./pyodide.js").Bytes>} file
   * @param {import("../types.js").Progress} progress
   */
  async start({ wheelName, lockFile, maxTouchPoints }, file, progress) {
    const files = { glue: file("glue"), wasm: file("wasm"), library: file("library") };
    const urlOf = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const [pyodide, wheel] = await Promise.all([startPyodide(files, lockFile, urlOf, maxTouchPoints), file("wheel")]);
    await install(pyodide, wheelName, wheel);
    bridge = pyodide.runPython("from verdictpad.page.bridge import Bridge; Bridge")(
      write,
      (/** @type {string} */ status, /** @type {number} */ fraction) => {
        if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
        lastProgress = performance.now();
        progress(status, fraction);
      },
    );
    pyodide.runPython("import gc; gc.freeze(); gc.enable()"); // Our sitecustomize.py has held it off until now.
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
