// The globals that a program finds on CodinGame, on Codeforces and in Node.

import { fact } from "../facts.js";
import { fileSystem } from "./file-system.js";
import { partial } from "./gaps.js";
import { Buffer, EventEmitter, format, inspect } from "./library.js";
import { requiring } from "./modules.js";
import { Input, Stdin } from "./streams.js";

/** @typedef {import("./streams.js").Listener} Listener */
/** @typedef {import("./event-loop.js").EventLoop} EventLoop */
/** @typedef {ReturnType<typeof fileSystem>} FileSystem */

const FILE = "/program.js";
const clock = performance;

/**
 * @param {import("../serve.js").Recorder} run
 * @param {EventLoop} loop
 * @param {import("../../libraries/unpack.js").Sources} libraries
 */
export function nodeGlobals(run, loop, libraries) {
  const stdin = new Stdin(new Input(run), loop);
  const fs = fileSystem(run, stdin, loop);
  const started = clock.now();
  const performance = partial({ now: () => clock.now() - started });
  const process = Object.assign(processOf(fs, performance.now, loop), { stdin, openStdin: () => stdin });
  process.argv.push(...run.arguments);
  const console = consoleOf(fs);
  const module = { exports: {} };
  const require = requiring({ process, console, fs, perf_hooks: { performance } }, libraries);
  const write = (/** @type {unknown[]} */ ...values) => void fs.writeSync(1, values.map(String).join(" "));
  return {
    readline: () => stdin.input.line(),
    print: (/** @type {unknown[]} */ ...values) => write(`${values.map(String).join(" ")}\n`),
    printErr: console.error,
    write,
    putstr: write,
    quit: process.exit,
    console,
    process,
    performance,
    Buffer,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __filename: FILE,
    __dirname: "/",
    // compile.js turns each `import` into this.
    __import: Object.assign(require, {
      meta: partial({ url: `file://${FILE}`, filename: FILE, dirname: "/", main: true }),
    }),
    ...timersOf(loop),
  };
}

/**
 * @param {FileSystem} fs
 * @param {() => number} now milliseconds since the run began
 * @param {EventLoop} loop
 */
function processOf(fs, now, loop) {
  const sinceBoot = () => BigInt(Math.round(clock.now() * 1e6));
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const elapsed = Number(sinceBoot() - BigInt(seconds) * 1_000_000_000n) - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  let isExiting = false;
  /** @type {any} */
  const process = Object.assign(new EventEmitter(), {
    stdout: Object.assign(fs.createWriteStream(1), { fd: 1 }),
    stderr: Object.assign(fs.createWriteStream(2), { fd: 2 }),
    argv: ["node", FILE],
    execArgv: [],
    env: { ONLINE_JUDGE: "1", OUTPUT_PATH: "/dev/stdout" }, // HackerRank's templates write to the second.
    platform: "linux",
    exitCode: 0,
    cwd: () => "/",
    nextTick: (/** @type {Listener} */ action, /** @type {unknown[]} */ ...values) =>
      queueMicrotask(() => action(...values)),
    hrtime: Object.assign(hrtime, { bigint: sinceBoot }),
    uptime: () => now() / 1000,
    memoryUsage: () => ({ rss: 0, heapUsed: 0 }),
    exit(status = process.exitCode) {
      process.exitCode = status;
      const wasExiting = isExiting;
      isExiting = true;
      if (!wasExiting) process.emit("exit", status);
      const code = process.exitCode & 255; // As on Linux.
      loop.stop(code ? { ending: "crash", cause: fact("exit-code", code) } : { ending: "finished" });
    },
  });
  return process;
}

/** @param {FileSystem} fs */
function consoleOf(fs) {
  const printer =
    (/** @type {number} */ fd) =>
    (/** @type {unknown[]} */ ...values) =>
      void fs.writeFileSync(fd, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const each = (/** @type {string} */ names, /** @type {Listener} */ method) =>
    Object.fromEntries(names.split(" ").map((name) => [name, method]));
  // It has all of Node's methods, so any other name is the program's mistake.
  return {
    ...each("log info debug dirxml table count timeEnd timeLog", log),
    ...each("group groupCollapsed", (...values) => values.length && log(...values)),
    ...each("time clear groupEnd countReset profile profileEnd timeStamp", () => {}),
    error,
    warn: error,
    trace: error,
    dir: (/** @type {unknown} */ value, /** @type {object} */ options) => log(inspect(value, options ?? {})),
    assert(/** @type {unknown} */ condition, /** @type {unknown[]} */ ...values) {
      if (!condition) error("Assertion failed", ...values);
    },
  };
}

/** @param {EventLoop} loop */
function timersOf(loop) {
  /** @type {(repeats: boolean) => (action: Listener, delay?: number, ...values: unknown[]) => object} */
  const timer =
    (repeats) =>
    (action, delay, ...values) => {
      const fire = () => {
        if (repeats) handle.task = loop.later(fire, delay || 1);
        action(...values);
      };
      const handle = partial({ task: loop.later(fire, delay) });
      return handle;
    };
  const clear = (/** @type {{task: unknown} | undefined} */ handle) => loop.cancel(handle?.task);
  return {
    setTimeout: timer(false),
    setInterval: timer(true),
    setImmediate: (/** @type {Listener} */ action, /** @type {unknown[]} */ ...values) =>
      timer(false)(action, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}
