// Runs a WASI program on the deepest stack that the browser has.

import { WASIProcExit } from "@bjorn3/browser_wasi_shim";

/**
 * Gives its exit code. In Chromium, a function that may be suspended gets a stack five times the size of a worker's.
 * @param {import("@bjorn3/browser_wasi_shim").WASI} system
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<number>}
 */
export async function startOnDeepStack(system, instance) {
  system.inst = /** @type {any} */ (instance);
  const promising = Reflect.get(WebAssembly, "promising") ?? ((/** @type {unknown} */ start) => start);
  try {
    await promising(instance.exports._start)();
    return 0;
  } catch (error) {
    if (error instanceof WASIProcExit) return error.code;
    throw error;
  }
}
