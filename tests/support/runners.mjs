// Usage: node runners.mjs LIBRARY
// The page's own runners, sandbox and workers for Python and JavaScript, with Node's threads in place of a browser's.
// Each line of standard input is {language, program, trial}, and is answered with a line {conditions, run}.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Worker as Thread } from "node:worker_threads";
import { build } from "esbuild";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => new Uint8Array(readFileSync(path));

/** The modules that need a page or a server, by the end of their names. */
const STAND_INS = {
  "/dom.js": "export const html = () => standIns.frame;",
  "/site.js": "export const { site } = standIns;",
  "/files.js": "export const { fetchFiles } = standIns;",
  "/clang/runner.js": "",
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

const FILES = {
  wasm: () => read(pathOf("node_modules/pyodide/pyodide.asm.wasm")),
  glue: () => read(pathOf("node_modules/pyodide/pyodide.asm.mjs")),
  wholeLibrary: () => read(process.argv[2]),
  pythonWorker: async () => (await bundled("web/js/runners/python/python-worker.js")).contents,
  javascriptWorker: async () => (await bundled("web/js/runners/javascript/javascript-worker.js")).contents,
};
const fetched = {};
const { info } = JSON.parse(readFileSync(pathOf("node_modules/pyodide/pyodide-lock.json")));

globalThis.navigator ??= {};
globalThis.standIns = {
  frame: { isConnected: true, contentDocument: { querySelector: () => true }, contentWindow: { Worker }, remove() {} },
  site: { assets: { sandboxFrame: {} }, lockFile: { info, packages: {} } },
  fetchFiles: (roles) => Promise.all(roles.map((role) => (fetched[role] ??= FILES[role]()))),
};
const { text } = await bundled("web/js/runners/runners.js");
const { runnerFor } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

for await (const line of createInterface({ input: process.stdin })) {
  const { language, program, trial } = JSON.parse(line);
  const { signal } = new AbortController();
  const runner = await runnerFor({ language, program, role: language, signal, progress() {} });
  console.log(JSON.stringify({ conditions: runner.conditions, run: trial && (await runner.run(trial)) }));
}
process.exit();
