// Node's modules, as far as contest programs use them, and `require`.

import { beside, pathOf } from "../../libraries/paths.js";
import { PARTIAL } from "./gaps.js";
import { Buffer, EventEmitter, format, inspect, nodeError } from "./library.js";
import { LineReader } from "./streams.js";

/** Editors add imports of these unasked, so each loads, with nothing in it. */
const OTHER_MODULES = `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns domain
  http http2 https inspector net punycode querystring repl stream string_decoder sys test timers tls
  trace_events tty util v8 vm wasi worker_threads zlib`.split(/\s+/);

/** @param {unknown} condition */
function assert(condition, message = "Assertion failed") {
  if (!condition) throw nodeError("ERR_ASSERTION", message, { name: "AssertionError" });
}

/**
 * @param {{process: object, console: object, fs: {promises: object}, perf_hooks: object}} made the modules that the
 *   globals are made of
 * @param {import("../../libraries/unpack.js").Sources} libraries the visitor's CommonJS modules
 */
export function requiring(made, libraries) {
  const readline = {
    createInterface: (/** @type {any} */ first, /** @type {any} */ output) =>
      new LineReader(first instanceof EventEmitter ? { input: first, output } : first),
  };
  const equal = (/** @type {unknown} */ a, /** @type {unknown} */ b) => assert(a === b);
  // biome-ignore lint/suspicious/noDoubleEquals: that is what Node's `assert.equal` means
  const looselyEqual = (/** @type {unknown} */ a, /** @type {unknown} */ b) => assert(a == b);
  const asserting = () => Object.assign(assert.bind(null), { ok: assert, strictEqual: equal });
  const join = (/** @type {string[]} */ ...parts) => parts.join("/").replace(/\/+/g, "/");
  /** @type {Record<string, object>} */
  const modules = {
    ...made,
    "fs/promises": made.fs.promises,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    events: EventEmitter,
    assert: Object.assign(asserting(), { equal: looselyEqual }),
    "assert/strict": Object.assign(asserting(), { equal }),
    buffer: { Buffer },
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    path: { join, resolve: join, dirname: (/** @type {string} */ path) => path.replace(/\/[^/]*$/, "") || "/" },
    url: {
      fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname,
      pathToFileURL: (/** @type {string} */ path) => new URL(path, "file:///"),
    },
    util: { format, inspect },
  };

  /** @type {Map<string, {exports: unknown}>} */
  const loaded = new Map();

  /**
   * @param {string} name
   * @param {string} requirer the path of the module that asks, if it is not the program
   */
  function fromLibraries(name, requirer) {
    const paths = Object.keys(libraries);
    const names = [name, `${name}.js`, `${name}/index.js`];
    const path = [...names.map((each) => beside(requirer, each)), ...names.map((each) => pathOf(paths, each))].find(
      (each) => each && paths.includes(each),
    );
    if (!path) throw nodeError("MODULE_NOT_FOUND", `Cannot find module '${name}'`, { path: name });
    if (!loaded.has(path)) {
      const module = { exports: {} };
      loaded.set(path, module);
      const main = new Function("module", "exports", "require", `${libraries[path]}\n//# sourceURL=library.js`);
      main(module, module.exports, (/** @type {string} */ each) => require(each, path));
    }
    return loaded.get(path)?.exports;
  }

  /** @param {string} specifier */
  function require(specifier, requirer = "") {
    const name = specifier.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name) && !OTHER_MODULES.includes(name.split("/")[0])) {
      return fromLibraries(name, requirer);
    }
    const module = modules[name] ?? {};
    return new Proxy(module, {
      get: (members, key) => (key === "default" ? module : Reflect.get(key in members ? members : PARTIAL, key)),
    });
  }
  return require;
}
