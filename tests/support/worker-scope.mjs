// Makes one of Node's threads look like a browser's worker, and then loads the worker's script, for runners.mjs.

import process from "node:process";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const events = new EventTarget();
const dispatch = (name, fields) => events.dispatchEvent(Object.assign(new Event(name), fields));

// Node sets up these classes at their first use, and needs its own globals for that.
void [Response, MessageChannel, TextDecoder, crypto];
for (const name of ["process", "Buffer", "navigator", "performance"]) {
  Object.defineProperty(globalThis, name, { value: globalThis[name], writable: true, configurable: true });
}
Object.assign(globalThis, {
  process: undefined,
  self: globalThis,
  navigator: { userAgent: "" },
  location: new URL("data:,"),
  WorkerGlobalScope: Object,
  console: { ...console, error() {} }, // Pyodide logs each of its fatal errors.
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  postMessage: (data) => parentPort.postMessage(data),
  // Unlike Node's `eval`, this tells the line of a syntax error.
  eval: (source) => runInThisContext(source, { filename: "program.js" }),
});
process.on("unhandledRejection", (reason) => dispatch("unhandledrejection", { reason }));
process.on("uncaughtException", (error) => {
  dispatch("error", { error, message: String(error), lineno: Number(/^program\.js:(\d+)/.exec(error?.stack)?.[1]) });
});

await import(workerData.replace(/$/, encodeURIComponent("\n//# sourceURL=worker.js")));
parentPort.on("message", (data) => dispatch("message", { data }));
