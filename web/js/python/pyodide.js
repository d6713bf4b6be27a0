// Starts Pyodide in a worker from files that the page has already fetched, so that it needs no network of its own.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * @template T
 * @typedef {T | Promise<T>} Awaitable
 */
/** @typedef {{glue: Awaitable<Bytes>, wasm: Awaitable<Bytes | WebAssembly.Module>, library: Awaitable<Bytes>}} Files */

const NOWHERE = "https://pyodide.invalid/";

/**
 * @param {Files} files work on each begins as soon as it is there
 * @param {object} lockFile
 * @param {(script: string) => string} urlOf turns a script's text into an address that this worker may import
 * @param {number} maxTouchPoints the page's `navigator.maxTouchPoints`, which it must send in the worker's first
 *   message. Pyodide avoids a crash on iPads, and can tell one from a Mac only by this value, which workers lack.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPyodide(files, lockFile, urlOf, maxTouchPoints) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints, configurable: true });
  // Awaited together, so that whichever fails first, no failure goes unhandled.
  const [{ loadPyodide }, { default: createPyodideModule }, module, library] = await Promise.all([
    import("pyodide"), // It looks for an iPad as it loads, so it cannot be imported any earlier.
    Promise.resolve(files.glue).then((bytes) => import(urlOf(new TextDecoder().decode(bytes)))),
    Promise.resolve(files.wasm).then((wasm) => (wasm instanceof Uint8Array ? WebAssembly.compile(wasm) : wasm)),
    files.library,
  ]);
  // Pyodide takes addresses and not contents, so while it starts these two functions hand it what we hold.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }));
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
