// Runs a compiled C or C++ program, afresh for each trial, and says how it ended.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { fact, isStackOverflow, OUT_OF_MEMORY, stackFull } from "../facts.js";
import { MOST_MEMORY, STACK_BYTES } from "../limits.js";
import { decoding } from "../serve.js";
import { startOnDeepStack } from "./deep-stack.js";
import { Halt } from "./sanitizer.js";
import { addressesIn, Thrown, watchers } from "./watchers.js";

/** @typedef {import("../serve.js").Recorder} Recorder */
/** @typedef {import("../serve.js").Report} Report */
/**
 * @typedef {object} Executable
 * @property {Uint8Array} wasm
 * @property {boolean} catches whether the program has a `catch`
 * @property {string} narrowLengths for formats.c
 */

const LIBRARY_THROW = /(\w+) was thrown in -fno-exceptions mode/;
/** Firefox cuts every stack trace at 128 calls, so only a longer one tells the depth. */
const CUT_TRACE = 140;

Object.assign(Error, { stackTraceLimit: 1_000_000 });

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
  for (const [name, text] of Object.entries(run.files))
    folder.dir.contents.set(name, new File(new TextEncoder().encode(text)));
  if (run.logFile) folder.dir.contents.set(run.logFile, named(stderr));
  const { path_open } = folder;
  folder.path_open = (flags, path, ...rest) => {
    const opened = path_open.call(folder, flags, path, ...rest);
    if (opened.ret === wasi.ERRNO_NOENT) run.tell({ missingFile: path });
    return opened;
  };
  return [new OpenFile(input), stdout, stderr, folder];
}

/**
 * @param {unknown} error
 * @param {WebAssembly.Exports} exports
 * @param {{lastError: string, catches: boolean}} context
 * @returns {Report}
 */
function endingOf(error, exports, { lastError, catches }) {
  if (!(error instanceof Error)) throw error;
  const { message } = error;
  const stack = addressesIn(error);
  const depth = String(error.stack).split("\n").length;
  // Large local variables are on a second stack, in the program's memory, which grows down to address 0.
  const isOutOfLocals = /** @type {WebAssembly.Global} */ (exports.__stack_pointer).value < 0;
  if (isStackOverflow(error) || (isOutOfLocals && depth > CUT_TRACE / 2)) {
    return { ending: "too deep", cause: stackFull(depth > CUT_TRACE ? depth : 0), stack };
  }
  if (isOutOfLocals) return { ending: "unsupported", cause: fact("no-room-for-locals", STACK_BYTES / 2 ** 20), stack };

  const libraryThrew = LIBRARY_THROW.exec(lastError)?.[1];
  if ((error instanceof Thrown || libraryThrew) && catches)
    return { ending: "unsupported", cause: fact("no-catching"), stack };
  if (error instanceof Halt)
    return { ending: error.ending, cause: { ...error.reason, line: null }, line: error.reason.line, stack };
  let cause = fact("bad-access");
  if (libraryThrew) cause = fact("uncaught", libraryThrew);
  else if (lastError.includes("Assertion failed")) cause = fact("failed-assertion");
  else if (/** @type {WebAssembly.Memory} */ (exports.memory).buffer.byteLength > MOST_MEMORY) cause = OUT_OF_MEMORY;
  else if (/zero/i.test(message)) cause = fact("division-by-zero");
  else if (/unreachable/i.test(message)) cause = fact("abort");
  return { ending: "crash", cause, stack };
}

/**
 * @param {Executable} executable
 * @returns {Promise<import("../serve.js").Execute>}
 */
export async function load({ wasm, catches, narrowLengths }) {
  const module = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (wasm));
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
    /** @type {WebAssembly.Instance} */
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system.wasiImport,
      ...watchers(run, memory),
    });
    try {
      const code = (await startOnDeepStack(system, instance)) & 0xff;
      return code ? { ending: "crash", cause: fact("exit-code", code) } : { ending: "finished" };
    } catch (error) {
      return endingOf(error, instance.exports, { lastError, catches });
    }
  };
}
