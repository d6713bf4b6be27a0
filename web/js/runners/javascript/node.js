// The globals and modules that a program finds on CodinGame and in Node.

import { Buffer, EventEmitter, Input, LineReader, Stdin } from "./streams.js";

/** @typedef {import("./event-loop.js").EventLoop} EventLoop */
/** @typedef {import("./streams.js").Listener} Listener */

const STDIN = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
const STDOUT = [1, "/dev/stdout"];
const ABSENT_MODULES = /^(child_process|cluster|crypto|module|path|stream|string_decoder|url|v8|vm|worker_threads)\b/;

/**
 * A value as console.log shows it, near enough for what is never a verdict.
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  const inner = (/** @type {unknown} */ each) => inspect(each, depth + 1);
  if (Array.isArray(value)) return `[ ${value.slice(0, 100).map(inner).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .slice(0, 100)
    .map(([key, each]) => `${key}: ${inner(each)}`)
    .join(", ")} }`;
}

/** @param {unknown[]} values */
function format(...values) {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdif]/g, (mark) => (values.length > 1 ? inspect(values.splice(1, 1)[0]) : mark));
  }
  return values.map((value) => inspect(value)).join(" ");
}

/** @param {unknown} condition */
function assert(condition, message = "Assertion failed") {
  if (!condition) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/**
 * @param {Input} input
 * @param {EventLoop} loop
 * @param {Stdin} stdin
 * @param {(file: unknown, data: unknown) => number} write
 */
function modulesOf(input, loop, stdin, write) {
  const opened = (/** @type {any} */ path) => {
    if (STDIN.includes(path)) return input;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT", path });
  };
  const readFileSync = (/** @type {unknown} */ path, /** @type {any} */ options) =>
    typeof options === "string" || options?.encoding ? opened(path).take().toString() : opened(path).take();
  const readline = {
    createInterface: (/** @type {any} */ { output }) => new LineReader(input, loop, (text) => output?.write(text)),
  };
  const readFile = async (/** @type {unknown} */ path, /** @type {unknown} */ options) => readFileSync(path, options);
  const equal = (/** @type {unknown} */ a, /** @type {unknown} */ b) => assert(a === b);
  return {
    fs: {
      readFileSync,
      readFile(/** @type {unknown} */ path, /** @type {any[]} */ ...rest) {
        loop.later(() => rest.at(-1)(null, readFileSync(path, rest[0])));
      },
      readSync(
        /** @type {number} */ file,
        /** @type {Uint8Array} */ buffer,
        offset = 0,
        length = buffer.length - offset,
      ) {
        const bytes = opened(file).take(length);
        buffer.set(bytes, offset);
        return bytes.length;
      },
      openSync: (/** @type {unknown} */ path) => opened(path) && 0,
      createReadStream: (/** @type {unknown} */ path) => opened(path) && stdin,
      existsSync: (/** @type {any} */ path) => STDIN.includes(path),
      writeSync: write,
      writeFileSync: write,
      promises: { readFile },
    },
    "fs/promises": { readFile },
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    events: Object.assign(class extends EventEmitter {}, {
      EventEmitter,
      once: (/** @type {EventEmitter} */ emitter, /** @type {string} */ name) =>
        new Promise((resolve) => emitter.once(name, (...values) => resolve(values))),
    }),
    assert: Object.assign(assert, { ok: assert, strictEqual: equal }),
    buffer: { Buffer },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    util: { format, inspect },
  };
}

/**
 * @param {import("../serve.js").Recorder} run
 * @param {EventLoop} loop
 */
export function nodeGlobals(run, loop) {
  const input = new Input(run);
  const stdin = new Stdin(input, loop);
  const write = (/** @type {any} */ file, /** @type {unknown} */ data) => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);
    if (loop.hasEnded) return text.length;
    if (STDOUT.includes(file)) run.print(text);
    else if (file === 2) run.printError(text);
    return text.length;
  };
  const writer = (/** @type {number} */ fd) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(/** @type {unknown} */ data, /** @type {unknown} */ done) {
        write(fd, data);
        if (done instanceof Function) loop.later(() => done());
        return true;
      },
      end: (data = "") => write(fd, data),
    });
  const printer =
    (/** @type {number} */ fd) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(fd, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];

  const events = new EventEmitter();
  let isExiting = false;
  const process = Object.assign(events, {
    stdin,
    stdout: writer(1),
    stderr: writer(2),
    argv: ["node", "program.js"],
    execArgv: [],
    env: { ONLINE_JUDGE: "1" },
    platform: "linux",
    exitCode: 0,
    openStdin: () => stdin,
    nextTick: (/** @type {Listener} */ action, /** @type {unknown[]} */ ...values) =>
      queueMicrotask(() => action(...values)),
    hrtime: Object.assign(() => [0, 0], { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
    memoryUsage: () => ({ rss: 0, heapUsed: 0 }),
    /** @type {(code?: number) => never} */
    exit(code = process.exitCode) {
      const wasExiting = isExiting;
      isExiting = true;
      if (!wasExiting) events.emit("exit", code);
      return loop.stop(code ? { ending: "crash", cause: `exit code ${code}` } : { ending: "finished" });
    },
  });

  /** @type {Record<string, object>} */
  const modules = { ...modulesOf(input, loop, stdin, write), process };
  const lacking = (/** @type {string} */ name) =>
    loop.stop({ ending: "unsupported", cause: `The page has only a part of Node, and “${name}” is not in it.` });
  const module = { exports: {} };
  function require(/** @type {string} */ specifier) {
    const name = specifier.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name) && !ABSENT_MODULES.test(name)) throw new Error(`Cannot find module '${name}'`);
    return new Proxy(modules[name] ?? {}, {
      get: (members, key) => (key in members ? Reflect.get(members, key) : () => lacking(`${name}.${String(key)}`)),
    });
  }

  const later = (/** @type {Listener} */ action, delay = 0, /** @type {unknown[]} */ ...values) =>
    loop.later(() => action(...values), delay);
  const nothing = () => {};
  return {
    readline: () => input.line(),
    print: (/** @type {unknown[]} */ ...values) => log(values.map(String).join(" ")),
    printErr: error,
    console: {
      log,
      info: log,
      debug: log,
      error,
      warn: error,
      trace: error,
      assert: nothing,
      time: nothing,
      timeEnd: log,
      table: log,
      dir: log,
    },
    process,
    Buffer,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __filename: "/program.js",
    __dirname: "/",
    setTimeout: later,
    setImmediate: (/** @type {Listener} */ action, /** @type {unknown[]} */ ...values) => later(action, 0, ...values),
    clearTimeout: (/** @type {unknown} */ task) => loop.cancel(task),
    setInterval: () => lacking("setInterval"),
  };
}
