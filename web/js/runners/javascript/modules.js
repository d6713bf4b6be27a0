// Node's modules, as far as contest programs use them, and `require`.

import { fact } from "../facts.js";
import { format, inspect } from "./format.js";
import { PARTIAL } from "./gaps.js";
import { Buffer, EventEmitter, LineReader } from "./streams.js";

/** @typedef {import("./event-loop.js").EventLoop} EventLoop */
/** @typedef {(file: unknown, data: unknown) => number} Write */

const STDIN = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
/** Editors add imports of these unasked, so each loads, with nothing in it. */
const OTHER_MODULES = `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns domain
  http http2 https inspector module net path punycode querystring repl stream string_decoder sys test timers tls
  trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/);
const JUDGES_PACKAGES = /^(ac-library-js|data-structure-typed|immutable|lodash|mathjs|tstl)\b/;

/** @param {unknown} condition */
function assert(condition, message = "Assertion failed") {
  if (!condition) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/**
 * @param {import("./streams.js").Stdin} stdin
 * @param {EventLoop} loop
 * @param {Write} write
 */
function fileSystem(stdin, loop, write) {
  const opened = (/** @type {any} */ path) => {
    if (STDIN.includes(path)) return stdin.input;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT", path });
  };
  const readFileSync = (/** @type {unknown} */ path, /** @type {any} */ options) =>
    typeof options === "string" || options?.encoding ? opened(path).take().toString() : opened(path).take();
  return {
    readFileSync,
    readFile(/** @type {unknown} */ path, /** @type {any[]} */ ...rest) {
      loop.later(() => rest.at(-1)(null, readFileSync(path, rest[0])));
    },
    /** @type {(file: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
    readSync(file, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = opened(file).take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @type {(file: number, data: unknown, offset?: number, length?: number) => number} */
    writeSync: (file, data, offset = 0, length = Infinity) =>
      write(file, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data),
    writeFileSync: write,
    openSync: (/** @type {unknown} */ path) => opened(path) && 0,
    fstatSync: (/** @type {number} */ file) => ({ size: opened(file).size }),
    createReadStream: (/** @type {unknown} */ path) => opened(path) && stdin,
    existsSync: (/** @type {any} */ path) => STDIN.includes(path),
    promises: {
      readFile: async (/** @type {unknown} */ path, /** @type {unknown} */ options) => readFileSync(path, options),
    },
  };
}

/**
 * @param {{process: {stdin: import("./streams.js").Stdin}, console: object}} globals those that are modules too
 * @param {EventLoop} loop
 * @param {Write} write
 * @returns {(specifier: string) => object}
 */
export function requiring(globals, loop, write) {
  const fs = fileSystem(globals.process.stdin, loop, write);
  const readline = {
    createInterface: (/** @type {any} */ first, /** @type {any} */ output) =>
      new LineReader(first instanceof EventEmitter ? { input: first, output } : first),
  };
  const equal = (/** @type {unknown} */ a, /** @type {unknown} */ b) => assert(a === b);
  // biome-ignore lint/suspicious/noDoubleEquals: that is what Node's `assert.equal` means
  const looselyEqual = (/** @type {unknown} */ a, /** @type {unknown} */ b) => assert(a == b);
  const asserting = () => Object.assign(assert.bind(null), { ok: assert, strictEqual: equal });
  /** @type {Record<string, object>} */
  const modules = {
    ...globals,
    fs,
    "fs/promises": fs.promises,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    events: Object.assign(class extends EventEmitter {}, {
      EventEmitter,
      once: (/** @type {EventEmitter} */ emitter, /** @type {string} */ name) =>
        new Promise((resolve) => emitter.once(name, (...values) => resolve(values))),
    }),
    assert: Object.assign(asserting(), { equal: looselyEqual }),
    "assert/strict": Object.assign(asserting(), { equal }),
    buffer: { Buffer },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    util: { format, inspect },
  };
  return (specifier) => {
    const name = specifier.replace(/^node:/, "");
    if (JUDGES_PACKAGES.test(name)) {
      loop.stop({ ending: "unsupported", cause: fact("node-no-package", name) });
    }
    if (!Object.hasOwn(modules, name) && !OTHER_MODULES.includes(name.split("/")[0])) {
      throw new Error(`Cannot find module '${name}'`);
    }
    const module = modules[name] ?? {};
    return new Proxy(module, {
      get: (members, key) => (key === "default" ? module : Reflect.get(key in members ? members : PARTIAL, key)),
    });
  };
}
