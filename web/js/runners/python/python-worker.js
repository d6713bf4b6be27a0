// Runs a Python program in the sandbox, through verdictpad/page/harness.py.

import { startPyodide } from "../../python/pyodide.js";
import { fact } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";
import { decoding, isStackOverflow, serve } from "../serve.js";

const FOLDER = "/home/pyodide/verdictpad/page";
const STDIN = "/tmp/stdin";
const PAGE_SIZE = 65_536;

/** Refusing to grow makes Python raise MemoryError, long before the tab would be killed. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_SIZE > MOST_MEMORY) throw new RangeError("Out of memory.");
    return grow.call(this, pages);
  };
}

/** @param {(text: string) => void} keep */
function stream(keep) {
  const write = decoding(keep);
  return {
    write(/** @type {Uint8Array} */ bytes) {
      write(bytes);
      return bytes.length;
    },
  };
}

/**
 * Writes the input to a file, and watches for the first read of it, however it was opened.
 * @param {any} files Emscripten's file system
 * @param {import("../serve.js").Recorder} run
 */
function supplyInput(files, run) {
  if (files.analyzePath(STDIN).exists) files.unlink(STDIN);
  files.writeFile(STDIN, run.input);
  const { node } = files.lookupPath(STDIN);
  const usual = node.stream_ops;
  const watched =
    (/** @type {string} */ name) =>
    (/** @type {unknown[]} */ ...values) => {
      run.markRead();
      return usual[name](...values);
    };
  node.stream_ops = { ...usual, read: watched("read"), mmap: watched("mmap") };
}

serve(async ({ files, lockFile, maxTouchPoints, harness }) => {
  capMemory();
  const urlOf = (/** @type {string} */ script) => `data:text/javascript,${encodeURIComponent(script)}`;
  const pyodide = await startPyodide(files, lockFile, urlOf, maxTouchPoints);
  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries(harness)) pyodide.FS.writeFile(`${FOLDER}/${name}`, text);
  const runProgram = pyodide.pyimport("verdictpad.page.harness").run;

  return (program) => (run) => {
    pyodide.setStdout(stream((text) => run.print(text)));
    pyodide.setStderr(stream((text) => run.printError(text)));
    supplyInput(pyodide.FS, run);
    try {
      const report = JSON.parse(runProgram(program, STDIN, run.unbuffered));
      if (report.cause?.arguments[0] === "MemoryError")
        report.cause = fact("python-out-of-memory", MOST_MEMORY / 2 ** 20);
      return report;
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      run.forgetErrors(); // By now they hold Pyodide's own dump.
      return { ending: "too deep", cause: fact("python-too-deep"), isSpent: true };
    }
  };
});
