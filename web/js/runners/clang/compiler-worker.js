// The worker that the compiler runs in. It needs no sandbox: Clang is given nothing but files held in memory.

import { expose } from "comlink";
import { Compiler } from "./compiler.js";

/** @type {Compiler} */
let compiler;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * The compiler has one file system, so its jobs take turns.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Blob} file */
function unzipped(file) {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Keeps this release's headers, in place of any other's. Without storage they are made again at the next visit.
 * @param {string} release an address that changes with the compiler, its library and its options
 * @returns {import("./precompiled.js").Shelf}
 */
function shelf(release) {
  const cacheName = `precompiled headers ${new URL(".", location.href)}`;
  return {
    async get(part) {
      try {
        const response = await caches.match(release + part, { cacheName });
        return response && new Uint8Array(await response.arrayBuffer());
      } catch {}
    },
    async put(part, bytes) {
      try {
        const cache = await caches.open(cacheName);
        for (const { url } of await cache.keys()) if (!url.startsWith(release)) await cache.delete(url);
        await cache.put(release + part, new Response(bytes));
      } catch {}
    },
  };
}

const api = {
  /**
   * @param {Blob} llvm gzipped
   * @param {Blob} sysroot likewise
   * @param {string} sysrootHash with this worker's address, which is named after its content, it names the release
   */
  async start(llvm, sysroot, sysrootHash) {
    const [module, archive] = await Promise.all([
      WebAssembly.compileStreaming(unzipped(llvm)),
      unzipped(sysroot).arrayBuffer(),
    ]);
    compiler = await Compiler.start(
      module,
      new Uint8Array(archive),
      shelf(`${location.href}/${encodeURIComponent(sysrootHash)}/`),
    );
  },
  /** @type {Compiler["compile"]} */
  compile: (...values) => inTurn(() => compiler.compile(...values)),
  /** @type {Compiler["lineOf"]} */
  lineOf: (...values) => inTurn(() => compiler.lineOf(...values)),
};

/** @typedef {typeof api} Api */

expose(api);
