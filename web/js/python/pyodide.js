// Starts Pyodide in a worker from files that the page has already fetched, so that it needs no network of its own.

import { loadPyodide } from "pyodide";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const NOWHERE = "https://pyodide.invalid/";

/**
 * Each step begins as soon as its own file is there.
 * @param {Record<"glue" | "wasm" | "library", Bytes | Promise<Bytes>>} files
 * @param {object} lockFile
 * @param {(script: Blob) => string} urlOf gives an address that this worker is allowed to import
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPyodide({ glue, wasm, library }, lockFile, urlOf) {
  const compiled = Promise.resolve(wasm).then((bytes) => WebAssembly.compile(bytes));
  const { default: createPyodideModule } = await import(urlOf(new Blob([await glue], { type: "text/javascript" })));
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = compiled.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        made.catch(reject); // Pyodide would only log this failure, and then wait for ever.
        return made;
      };
      const lockFileContents = JSON.stringify(lockFile);
      loadPyodide({ indexURL: NOWHERE, lockFileContents, createPyodideModule }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
