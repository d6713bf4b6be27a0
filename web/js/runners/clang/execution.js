// Runs a compiled C or C++ program, afresh for each trial, and says how it ended.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { fact, isStackOverflow, OUT_OF_MEMORY, stackFull } from "../facts.js";
import { MOST_MEMORY, STACK_BYTES } from "../limits.js";
import { decoding } from "../serve.js";
import { startOnDeepStack } from "./deep-stack.js";
import { newStack, withDeepRecursion } from "./recursion.js";
import { Halt } from "./sanitizer.js";
import { startOfCode } from "./wasm.js";
import { addressesIn, Thrown, watchers } from "./watchers.js";

/** @typedef {import("../serve.js").Recorder} Recorder */
/** @typedef {import("../serve.js").Report} Report */
/**
 * @typedef {object} Executable
 * @property {Uint8Array} wasm
 * @property {boolean} catches whether the program has a `catch`
 * @property {string} narrowLengths for formats.c
 * @property {boolean} [isDeep] whether to give it the wrappers of recursion.js
 */

const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;
/** Firefox cuts every stack trace at 128 calls, so only a longer one tells the depth. */
const CUT_TRACE = 140;
/** In C a failed `malloc` shows only as a later fault, when the memory is this large. */
const NEARLY_FULL = STACK_BYTES + 0.875 * MOST_MEMORY;

/** As on a judge, it is no terminal. testlib would write colour codes to one. */
class Output extends ConsoleStdout {
  fd_fdstat_get() {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_filetype = wasi.FILETYPE_REGULAR_FILE;
    return status;
  }
}

/**
 * The standard streams, and a folder in which they and the trial's files can be opened by name.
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
  /** @type {((text: string) => void)[]} */
  const writers = [(text) => run.print(text), printError, (text) => run.print(text, "fileOutput")];
  const [stdout, stderr, outputFile] = writers.map((write) => new Output(decoding(write)));
  const named = (/** @type {ConsoleStdout} */ stream) =>
    Object.assign(new File([]), { path_open: () => ({ ret: wasi.ERRNO_SUCCESS, fd_obj: stream }) });
  const devices = new Directory([
    ["stdin", input],
    ["stdout", named(stdout)],
    ["stderr", named(stderr)],
  ]);
  const folder = new PreopenDirectory("/", new Map([["dev", devices]]));
  for (const [name, text] of Object.entries(run.files))
    folder.dir.contents.set(name, new File(new TextEncoder().encode(text)));
  if (run.logFile) folder.dir.contents.set(run.logFile, named(stderr));
  const { path_open } = folder;
  folder.path_open = (flags, path, openFlags, ...rest) => {
    const toWrite = Boolean(openFlags & wasi.OFLAGS_CREAT);
    if (!folder.dir.contents.has(path) && run.isNamedFile(path, toWrite)) {
      return { ret: wasi.ERRNO_SUCCESS, fd_obj: toWrite ? outputFile : new OpenFile(input) };
    }
    const opened = path_open.call(folder, flags, path, openFlags, ...rest);
    if (opened.ret === wasi.ERRNO_NOENT) run.tell({ missingFile: path });
    return opened;
  };
  return [new OpenFile(input), stdout, stderr, folder];
}

/**
 * @param {number} status of which Linux keeps eight bits
 * @returns {Report}
 */
function exited(status) {
  return status & 0xff ? { ending: "crash", cause: fact("exit-code", status & 0xff) } : { ending: "finished" };
}

/**
 * @param {unknown} error
 * @param {WebAssembly.Exports} exports
 * @param {{lastError: string, catches: boolean, origin: number}} context
 * @returns {Report}
 */
function endingOf(error, exports, { lastError, catches, origin }) {
  if (error instanceof WASIProcExit) return exited(error.code);
  if (!(error instanceof Error)) throw error;
  const { message } = error;
  const stack = addressesIn(error, origin);
  const depth =
    /** @type {WebAssembly.Global | undefined} */ (exports.calls)?.value ?? String(error.stack).split("\n").length;
  // Large local variables are on a second stack, in the program's memory, which grows down to address 0.
  const isOutOfLocals = /** @type {WebAssembly.Global} */ (exports.__stack_pointer).value < 0;
  if (isStackOverflow(error)) return { ending: "too deep", cause: stackFull(depth > CUT_TRACE ? depth : 0), stack };
  if (isOutOfLocals && depth > CUT_TRACE / 2) return { ending: "crash", cause: fact("stack-overflow"), stack };
  if (isOutOfLocals) return { ending: "unsupported", cause: fact("no-room-for-locals", STACK_BYTES / 2 ** 20), stack };

  const libraryThrew = LIBRARY_THROW.exec(lastError)?.[1];
  if ((error instanceof Thrown || libraryThrew) && catches)
    return { ending: "unsupported", cause: fact("no-catching"), stack };
  if (error instanceof Halt)
    return { ending: error.ending, cause: { ...error.reason, line: null }, line: error.reason.line, stack };
  let cause = fact("bad-access");
  if (libraryThrew) cause = fact("uncaught", libraryThrew);
  else if (lastError.includes("Assertion failed")) cause = fact("failed-assertion");
  else if (/** @type {WebAssembly.Memory} */ (exports.memory).buffer.byteLength > NEARLY_FULL) cause = OUT_OF_MEMORY;
  else if (/zero/i.test(message)) cause = fact("division-by-zero");
  else if (/unreachable/i.test(message)) cause = fact("abort");
  return { ending: "crash", cause, stack };
}

/**
 * @param {Executable} executable
 * @returns {Promise<import("../serve.js").Execute>}
 */
export async function load({ wasm, catches, narrowLengths, isDeep }) {
  // The length of a trace tells the depth. The wrappers count that themselves, and a trace of it all would take seconds.
  Object.assign(Error, { stackTraceLimit: isDeep ? CUT_TRACE : 1_000_000 });
  const bytes = isDeep ? withDeepRecursion(wasm) : wasm;
  const module = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  const origin = startOfCode(bytes).inModule - startOfCode(wasm).inSection;
  return async (run) => {
    let lastError = "";
    const printError = (/** @type {string} */ text) => {
      lastError = (lastError + text).slice(-500);
      run.printError(text);
    };
    const environment = [
      "ONLINE_JUDGE=1",
      `NARROW_LENGTHS=${narrowLengths}`,
      ...(run.unbuffered ? ["UNBUFFERED=1"] : []),
    ];
    const system = new WASI(["program", ...run.arguments], environment, descriptors(run, printError), { debug: false });
    const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    /** @type {(error: unknown) => void} */
    let abandon = () => {};
    let isSpent = false;
    const abandoned = new Promise((_, reject) => {
      abandon = (error) => {
        isSpent = true; // Only a new worker frees the waiting calls at once.
        reject(error);
      };
    });
    const { env, judge } = watchers(run, memory, origin);
    /** @type {WebAssembly.Instance} */
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system.wasiImport,
      env,
      judge: { ...judge, new_stack: isDeep ? newStack(() => instance.exports, abandon) : () => {} },
    });
    try {
      return exited(await Promise.race([startOnDeepStack(system, instance), abandoned]));
    } catch (error) {
      return { ...endingOf(error, instance.exports, { lastError, catches, origin }), isSpent };
    }
  };
}
