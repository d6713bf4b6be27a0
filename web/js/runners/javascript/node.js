// The globals that a program finds on CodinGame, on Codeforces and in Node.

import { fact } from "../facts.js";
import { format } from "./format.js";
import { requiring } from "./modules.js";
import { Buffer, EventEmitter, Input, Stdin } from "./streams.js";

/** @typedef {import("./streams.js").Listener} Listener */

const STDOUT = [1, "/dev/stdout"];

/**
 * @param {import("../serve.js").Recorder} run
 * @param {import("./event-loop.js").EventLoop} loop
 */
export function nodeGlobals(run, loop) {
  const input = new Input(run);
  const stdin = new Stdin(input, loop);
  const write = (/** @type {any} */ file, /** @type {unknown} */ data) => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : data;
    if (typeof text !== "string") throw new TypeError("Only a string or a Buffer can be written.");
    if (loop.hasEnded) return text.length;
    if (STDOUT.includes(file)) run.print(text);
    else if (file === 2) run.printError(text);
    return text.length;
  };
  const writer = (/** @type {number} */ fd) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(/** @type {unknown} */ data, /** @type {any[]} */ ...rest) {
        write(fd, data);
        if (rest.at(-1) instanceof Function) loop.later(rest.at(-1));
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
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 0, heapUsed: 0 }),
    /** @type {(code?: number) => never} */
    exit(code = process.exitCode) {
      const wasExiting = isExiting;
      isExiting = true;
      if (!wasExiting) events.emit("exit", code);
      return loop.stop(code ? { ending: "crash", cause: fact("exit-code", code) } : { ending: "finished" });
    },
  });

  const nothing = () => {};
  const console = {
    ...Object.fromEntries(["log", "info", "debug", "dir", "table", "count", "timeEnd"].map((name) => [name, log])),
    ...Object.fromEntries(["assert", "time", "clear", "groupEnd"].map((name) => [name, nothing])),
    ...Object.fromEntries(["error", "warn", "trace"].map((name) => [name, error])),
  };
  const module = { exports: {} };
  const later = (/** @type {Listener} */ action, delay = 0, /** @type {unknown[]} */ ...values) =>
    loop.later(() => action(...values), delay);
  return {
    readline: () => input.line(),
    print: (/** @type {unknown[]} */ ...values) => log(values.map(String).join(" ")),
    printErr: error,
    write: (/** @type {unknown[]} */ ...values) => void write(1, values.join(" ")),
    console,
    process,
    Buffer,
    require: Object.assign(requiring({ process, console }, loop, write), { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    __filename: "/program.js",
    __dirname: "/",
    setTimeout: later,
    setImmediate: (/** @type {Listener} */ action, /** @type {unknown[]} */ ...values) => later(action, 0, ...values),
    clearTimeout: (/** @type {unknown} */ task) => loop.cancel(task),
    setInterval: () => loop.stop({ ending: "unsupported", cause: fact("node-no-function", "setInterval") }),
  };
}
