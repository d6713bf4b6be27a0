// Usage: node runners.mjs LIBRARY COMPILER SYSROOT WHEEL…
// The page's own runners, sandbox and workers, with Node's threads in place of a browser's.
// Each line of standard input is {language, program, libraries, trial}, and is answered with a line {conditions, run}.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Worker as Thread } from "node:worker_threads";
import { build } from "esbuild";
import { MODERN } from "../../web/js/runners/clang/dialects.js";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => new Uint8Array(readFileSync(path));

/** The modules that need a page or a server, by the end of their names. */
const STAND_INS = {
  "/dom.js": "export const html = () => standIns.frame;",
  "/site.js": "export const { site } = standIns;",
  "/files.js": "export const { fetchFiles } = standIns;",
  "/parts.js": "export const { fetchFiles: fetchInParts, isKept } = standIns;",
  "/shelf.js": `export const libraryFiles = async (wanted) => ({
    sources: Object.fromEntries(Object.entries(standIns.libraries).filter(([path]) => wanted.test(path))),
    version: JSON.stringify(standIns.libraries),
  });`,
  // The compiler runs in this thread.
  "/comlink.mjs":
    "export const expose = (api) => { standIns.compiler = api }, wrap = () => standIns.compiler, proxy = (it) => it;",
};

async function bundled(path) {
  const setup = (bundler) => {
    for (const [end, contents] of Object.entries(STAND_INS)) {
      bundler.onLoad({ filter: new RegExp(`${end}$`) }, () => ({ contents }));
    }
  };
  const options = { bundle: true, write: false, minify: true, format: "esm", external: ["node:*", "ws"] };
  const built = await build({ ...options, entryPoints: [pathOf(path)], plugins: [{ name: "stand-ins", setup }] });
  return built.outputFiles[0];
}

class Worker extends EventTarget {
  #thread;

  constructor(url) {
    super();
    const options = { workerData: url, resourceLimits: { stackSizeMb: 1 } };
    this.#thread = new Thread(new URL("worker-scope.mjs", import.meta.url), options);
    this.#thread.on("message", (data) => this.onmessage?.({ data }));
    this.#thread.on("error", () => this.dispatchEvent(new Event("error")));
  }

  postMessage = (data) => this.#thread.postMessage(data);
  terminate = () => this.#thread.terminate();
}

/** Stands in for the browser's cache of precompiled headers, with files that last for as long as the sysroot does. */
const headersAt = (url) => `${process.argv[4]}.${createHash("sha256").update(url).digest("hex").slice(0, 12)}.pch`;
const cache = {
  keys: () => [],
  match: (url) => existsSync(headersAt(url)) && new Response(read(headersAt(url))),
  async put(url, response) {
    writeFileSync(`${headersAt(url)}.${process.pid}`, new Uint8Array(await response.arrayBuffer()));
    renameSync(`${headersAt(url)}.${process.pid}`, headersAt(url));
  },
};

const FILES = {
  compiler: () => new Blob([read(process.argv[3])]),
  sysroot: () => new Blob([read(process.argv[4])]),
  wasmWorker: async () => (await bundled("web/js/runners/clang/wasm-worker.js")).contents,
  wasm: () => read(pathOf("node_modules/pyodide/pyodide.asm.wasm")),
  glue: () => read(pathOf("node_modules/pyodide/pyodide.asm.mjs")),
  wholeLibrary: () => read(process.argv[2]),
  pythonWorker: async () => (await bundled("web/js/runners/python/python-worker.js")).contents,
  javascriptWorker: async () => (await bundled("web/js/runners/javascript/javascript-worker.js")).contents,
};
for (const [index, name] of ["atcoder", "more_itertools", "sortedcontainers"].entries()) {
  FILES[name] = () => new Blob([read(process.argv[5 + index])]);
}
const fetched = {};
const { info } = JSON.parse(readFileSync(pathOf("node_modules/pyodide/pyodide-lock.json")));

globalThis.navigator ??= {};
globalThis.standIns = {
  frame: { isConnected: true, contentDocument: { querySelector: () => true }, contentWindow: { Worker }, remove() {} },
  site: {
    assets: { sandboxFrame: {}, compilerWorker: {} },
    parts: { compiler: [], sysroot: [] },
    lockFile: { info, packages: {} },
  },
  fetchFiles: (roles) => Promise.all(roles.map((role) => (fetched[role] ??= FILES[role]()))),
};
Object.assign(globalThis, {
  Worker: class extends EventTarget {
    terminate() {}
  },
  caches: { ...cache, open: () => cache },
  location: new URL(`file:///${encodeURIComponent(MODERN)}`),
});
const loaded = async (path) =>
  import(`data:text/javascript,${encodeURIComponent(`${(await bundled(path)).text}//# sourceURL=${path}`)}`);
await loaded("web/js/runners/clang/compiler-worker.js");
const { runnerFor } = await loaded("web/js/runners/runners.js");

for await (const line of createInterface({ input: process.stdin })) {
  const { language, program, libraries, trial } = JSON.parse(line);
  standIns.libraries = libraries;
  const { signal } = new AbortController();
  const runner = await runnerFor({ language, program, role: language, signal, progress() {} });
  console.log(JSON.stringify({ conditions: runner.conditions, run: trial && (await runner.run(trial)) }));
}
process.exit();
