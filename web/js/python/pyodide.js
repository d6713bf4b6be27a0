// Starts Pyodide in a worker from files that the page has already fetched, so that it needs no network of its own.

import { loadPyodide } from "pyodide";

/** @typedef {{wasm: Blob, glue: Blob, library: Blob, lockFile: object}} Runtime */

const NOWHERE = "https://pyodide.invalid/";

/**
 * @param {Runtime} runtime
 * @param {string} glueUrl an address for `runtime.glue` that this worker may import
 * @param {object} options
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPyodide({ wasm, library, lockFile }, glueUrl, options = {}) {
  const files = new Map([
    [`${NOWHERE}pyodide.asm.wasm`, wasm.slice(0, wasm.size, "application/wasm")],
    [`${NOWHERE}python_stdlib.zip`, library],
  ]);
  const { default: createPyodideModule } = await import(glueUrl);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(files.get(String(url)));
      // Pyodide only logs a failure here, and then waits for ever.
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch(reject);
        return instance;
      };
      const lockFileContents = JSON.stringify(lockFile);
      loadPyodide({ indexURL: NOWHERE, lockFileContents, createPyodideModule, ...options }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
