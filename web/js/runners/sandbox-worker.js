// The disposable worker. Its first message sets it up, and each later one is a run. A reply with `isSpent` is its last.

import { startPyodide } from "../python/pyodide.js";

const MOST_MEMORY = 512 * 2 ** 20; // harness.py names this figure in its report.
const MOST_ERRORS = 64 * 2 ** 20;
const ERRORS_KEPT = 4000;
const PAGE_SIZE = 65_536;
const TOO_DEEP =
  "The program recursed deeper than the browser's stack allows. Recursion through functools.cache, or through a " +
  "built-in such as sum(), fails here at a depth of a few hundred; that is the browser's limit and not a judge's.";

/** @type {(program: string, input: string) => string} */
let runProgram;
/** @type {{output: string, errors: string, errorBytes: number, mostOutput: number, isSpent: boolean}} */
let run;

/** Refusing to grow makes Python raise MemoryError, long before the tab would be killed. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_SIZE > MOST_MEMORY) throw new RangeError("Out of memory.");
    return grow.call(this, pages);
  };
}

/** @param {object} ending */
function finish(ending) {
  if (run.isSpent) return;
  const { errors: traceback = "", ...rest } = /** @type {{errors?: string, isSpent?: boolean}} */ (ending);
  run.isSpent = Boolean(rest.isSpent);
  postMessage({ ...rest, output: run.output, errors: (run.errors + traceback).slice(-ERRORS_KEPT) });
}

/** @param {(text: string, bytes: number) => void} keep */
function stream(keep) {
  const decoder = new TextDecoder();
  return {
    write(/** @type {Uint8Array} */ bytes) {
      if (!run.isSpent) keep(decoder.decode(bytes, { stream: true }), bytes.length);
      if (run.output.length > run.mostOutput || run.errorBytes > MOST_ERRORS)
        finish({ ending: "runaway output", isSpent: true });
      return bytes.length;
    },
  };
}

/** @param {{files: Parameters<typeof startPyodide>[0], lockFile: object, harness: string}} setup */
async function start({ files, lockFile, harness }) {
  capMemory();
  const pyodide = await startPyodide(files, lockFile, (script) => new FileReaderSync().readAsDataURL(script));
  pyodide.setStdout(
    stream((text) => {
      run.output += text;
    }),
  );
  pyodide.setStderr(
    stream((text, bytes) => {
      run.errors = (run.errors + text).slice(-ERRORS_KEPT);
      run.errorBytes += bytes;
    }),
  );
  pyodide.FS.writeFile("/home/pyodide/harness.py", harness);
  runProgram = pyodide.pyimport("harness").run;
}

self.onmessage = ({ data }) => {
  if ("harness" in data) {
    start(data).then(
      () => postMessage({}),
      (error) => postMessage({ failure: String(error) }),
    );
    return;
  }
  run = { output: "", errors: "", errorBytes: 0, mostOutput: data.mostOutput, isSpent: false };
  try {
    finish(JSON.parse(runProgram(data.program, data.input)));
  } catch (error) {
    run.errors = ""; // By now it holds Pyodide's own dump.
    const isTooDeep = /call stack|recursion/i.test(String(error));
    finish({
      ending: "unsupported",
      cause: isTooDeep ? TOO_DEEP : `Python in the browser gave up: ${error}`,
      isSpent: true,
    });
  }
};
