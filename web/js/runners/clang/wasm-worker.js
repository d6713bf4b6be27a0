// Runs a compiled C or C++ program in the sandbox, afresh for each trial.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { fact, stackFull } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";
import { decoding, isStackOverflow, serve } from "../serve.js";
import { Crash, sanitizer, textAt } from "./sanitizer.js";

/** @typedef {import("../serve.js").Recorder} Recorder */
/** @typedef {import("../serve.js").Report} Report */

const MOST_SUSPECTS = 10;
const OUT_OF_MEMORY = "no memory left (the page allows it 512 MB)";
const said = (/** @type {string} */ text) => fact("clang-says", text);
const NO_EXCEPTIONS = "The program threw an exception, and C++ exceptions cannot be caught here.";
const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;

Object.assign(Error, { stackTraceLimit: 30 }); // Enough to reach from deep in the library to the program's own line.

class Thrown extends Crash {}

/**
 * Where in the module each call of a stack trace is, from the innermost. WebKit's traces do not say.
 * @param {Error} error
 */
function addressesIn({ stack = "" }) {
  return Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g), ([, address]) => address).join(" ");
}

/**
 * The standard streams, and a folder in which they can be opened by name.
 * @param {Recorder} run
 * @param {(text: string) => void} printError
 */
function descriptors(run, printError) {
  const data = new TextEncoder().encode(run.input);
  // However the input was opened, the shim slices these bytes to read it.
  data.slice = (start, end) => {
    run.markRead();
    return data.subarray(start, end);
  };
  const input = Object.assign(new File([], { readonly: true }), { data });
  const [stdout, stderr] = [(/** @type {string} */ text) => run.print(text), printError].map(
    (write) => new ConsoleStdout(decoding(write)),
  );
  const named = (/** @type {ConsoleStdout} */ stream) =>
    Object.assign(new File([]), { path_open: () => ({ ret: wasi.ERRNO_SUCCESS, fd_obj: stream }) });
  const devices = new Directory([
    ["stdin", input],
    ["stdout", named(stdout)],
    ["stderr", named(stderr)],
  ]);
  const folder = new PreopenDirectory("/", new Map([["dev", devices]]));
  const { path_open } = folder;
  folder.path_open = (flags, path, ...rest) => {
    const opened = path_open.call(folder, flags, path, ...rest);
    if (opened.ret === wasi.ERRNO_NOENT) run.tell({ missingFile: path });
    return opened;
  };
  return [new OpenFile(input), stdout, stderr, folder];
}

/**
 * What judge.cpp, __assertion_handler and the sanitizer call.
 * @param {Recorder} run
 * @param {() => WebAssembly.Memory} memory
 */
function watchers(run, memory) {
  /** @type {import("../serve.js").Suspect[]} */
  const suspects = [];
  const suspect = (/** @type {string} */ text, /** @type {number | null} */ line, stack = "") => {
    if (suspects.push({ ...said(text), line, stack }) <= MOST_SUSPECTS) run.tell({ suspects });
  };
  const seen = new Set();
  /** For the checks that do not know their line. */
  const suspectHere = (/** @type {unknown} */ key, /** @type {() => string} */ describe) => {
    if (!seen.has(key)) suspect(describe(), null, addressesIn(new Error()));
    seen.add(key);
  };
  return {
    env: {
      ...sanitizer(memory, suspect),
      __ubsan_handle_local_out_of_bounds: () => suspectHere("bounds", () => "an index is out of range"),
    },
    judge: {
      misuse(/** @type {number} */ message) {
        suspectHere(message, () => textAt(memory(), message).replace(/.* failed: |\n/gs, ""));
      },
      out_of_memory() {
        throw new Crash(OUT_OF_MEMORY);
      },
      thrown(/** @type {number} */ mangledType) {
        const name = /.*\d([a-z_]+)E?$/i.exec(textAt(memory(), mangledType))?.[1];
        throw new Thrown(`an uncaught exception${name ? ` (${name})` : ""}`);
      },
    },
  };
}

/**
 * @param {unknown} error
 * @param {{lastError: string, catches: boolean, isFull: boolean}} context
 * @returns {Report}
 */
function endingOf(error, { lastError, catches, isFull }) {
  if (!(error instanceof Error)) throw error;
  const { message } = error;
  const stack = addressesIn(error);
  const libraryThrew = LIBRARY_THROW.exec(lastError)?.[1];
  if (isStackOverflow(error)) return { ending: "too deep", cause: stackFull(), stack };
  if ((error instanceof Thrown || libraryThrew) && catches)
    return { ending: "unsupported", cause: said(NO_EXCEPTIONS), stack };
  if (error instanceof Crash) return { ending: "crash", cause: said(message), line: error.line, stack };
  let cause = "an invalid memory access (a segmentation fault)";
  if (libraryThrew) cause = `an uncaught exception (${libraryThrew})`;
  else if (lastError.includes("Assertion failed")) cause = "a failed assertion";
  else if (isFull) cause = OUT_OF_MEMORY;
  else if (/zero/i.test(message)) cause = "a division by zero";
  else if (/unreachable/i.test(message)) cause = "an abort";
  return { ending: "crash", cause: said(cause), stack };
}

serve(() => async ({ wasm, catches }) => {
  const module = await WebAssembly.compile(wasm);
  return async (run) => {
    let lastError = "";
    const printError = (/** @type {string} */ text) => {
      lastError = (lastError + text).slice(-500);
      run.printError(text);
    };
    const environment = ["ONLINE_JUDGE=1", ...(run.unbuffered ? ["UNBUFFERED=1"] : [])];
    const system = new WASI(["program"], environment, descriptors(run, printError), { debug: false });
    const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const imports = { wasi_snapshot_preview1: system.wasiImport, ...watchers(run, memory) };
    /** @type {WebAssembly.Instance} */
    const instance = await WebAssembly.instantiate(module, imports);
    try {
      const code = system.start(/** @type {any} */ (instance)) & 0xff;
      return code ? { ending: "crash", cause: fact("exit-code", code) } : { ending: "finished" };
    } catch (error) {
      return endingOf(error, { lastError, catches, isFull: memory().buffer.byteLength > MOST_MEMORY });
    }
  };
});
