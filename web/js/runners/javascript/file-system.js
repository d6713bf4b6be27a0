// Node's `fs`, as far as contest programs use it: the standard streams, and the files that come with a trial.

import { partial } from "./gaps.js";
import { Buffer, nodeError } from "./library.js";
import { Writer } from "./streams.js";

const STDIN = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
const STDOUT = [1, "/dev/stdout"];
const STDERR = [2, "/dev/stderr"];
/** The descriptor of a named file for the output. */
const OUTPUT_FILE = 3;

/** The working folder is the root, so "./dev/stdin" is standard input, as on Baekjoon. A descriptor stays as it is. */
const resolved = (/** @type {any} */ file) => (typeof file === "number" ? file : new URL(file, "file:///").pathname);

/**
 * @param {import("../serve.js").Recorder} run
 * @param {import("./streams.js").Stdin} stdin
 * @param {import("./event-loop.js").EventLoop} loop
 */
export function fileSystem(run, stdin, loop) {
  const files = new Map(Object.entries(run.files).map(([name, text]) => [resolved(name), text]));
  const input = (/** @type {unknown} */ path) => {
    if (STDIN.includes(resolved(path)) || run.isNamedFile(String(path), false)) return stdin.input;
    throw nodeError("ENOENT", `ENOENT: no such file or directory, open '${path}'`, { path });
  };
  const readFileSync = (/** @type {unknown} */ path, /** @type {any} */ options) => {
    const file = files.get(resolved(path));
    const bytes = file === undefined ? input(path).take() : Buffer.from(file);
    return typeof options === "string" || options?.encoding ? new TextDecoder().decode(bytes) : Buffer.from(bytes);
  };
  const isOutputFile = (/** @type {unknown} */ file) =>
    file === OUTPUT_FILE || (typeof file === "string" && run.isNamedFile(file, true));
  /** What goes to any other file is lost, since a judge does not look at it either. */
  const write = (/** @type {unknown} */ file, /** @type {unknown} */ data) => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : data;
    if (typeof text !== "string") {
      throw nodeError("ERR_INVALID_ARG_TYPE", "Only a string or a Buffer can be written.", { name: "TypeError" });
    }
    if (!loop.hasEnded && STDOUT.includes(resolved(file))) run.print(text);
    if (!loop.hasEnded && STDERR.includes(resolved(file))) run.printError(text);
    if (!loop.hasEnded && isOutputFile(file)) run.print(text, "fileOutput");
    return data instanceof Uint8Array ? data.length : text.length;
  };
  return {
    readFileSync,
    readFile(/** @type {unknown} */ path, /** @type {any[]} */ ...rest) {
      loop.later(() => rest.at(-1)(null, readFileSync(path, rest[0])));
    },
    /** @type {(file: number, buffer: Uint8Array, offset?: any, length?: number) => number} */
    readSync(file, buffer, offset, length = offset?.length) {
      const start = (typeof offset === "object" ? offset?.offset : offset) ?? 0;
      const bytes = input(file).take(length ?? buffer.length - start);
      buffer.set(bytes, start);
      return bytes.length;
    },
    /** @type {(file: number, data: unknown, offset?: number, length?: number) => number} */
    writeSync: (file, data, offset = 0, length = Infinity) =>
      write(file, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data),
    writeFileSync: write,
    appendFileSync: write,
    openSync: (/** @type {unknown} */ path) =>
      STDOUT.includes(resolved(path)) ? 1 : isOutputFile(path) ? OUTPUT_FILE : input(path) && 0,
    closeSync() {},
    fstatSync: (/** @type {number} */ file) => partial({ size: input(file).size }),
    createReadStream: (/** @type {unknown} */ path, /** @type {any} */ options) => input(options?.fd ?? path) && stdin,
    createWriteStream: (/** @type {unknown} */ path, /** @type {any} */ options = {}) =>
      new Writer((data) => write(options.fd ?? path, data), loop),
    existsSync: (/** @type {unknown} */ path) => STDIN.includes(resolved(path)) || files.has(resolved(path)),
    promises: partial({
      readFile: async (/** @type {unknown} */ path, /** @type {unknown} */ options) => readFileSync(path, options),
    }),
  };
}
