// Runs a Python program in the sandbox, through harness.py.

/// <reference path="sources.d.ts" />

import { startPyodide } from "../../python/pyodide.js";
import { fact, isStackOverflow, OUT_OF_MEMORY } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";
import { decoding, serve } from "../serve.js";
import { Disk } from "./disk.js";
import endings from "./endings.py" with { type: "text" };
import harness from "./harness.py" with { type: "text" };
import imitations from "./imitations.py" with { type: "text" };
import libraries from "./libraries.py" with { type: "text" };
import snapshot from "./snapshot.py" with { type: "text" };
import time_limit from "./time_limit.py" with { type: "text" };

/**
 * @typedef {object} Program
 * @property {string} source
 * @property {Record<string, string>} modules those that it may import, by path
 * @property {string[]} unfetched packages that end a run when they are imported, so that they can be fetched
 */

const PAGE_SIZE = 65_536;
const SIGXCPU = 24;
const ALARM_REPEAT_MS = 100;
/** Reading the clock at every look would slow a tight loop. */
const LOOKS_PER_CHECK = 16;
/** When Pyodide fails, it writes this to standard output, and then a line for each of Python's frames. */
const DUMP_HEADING = "Stack (most recent call first):\n";

/** Refusing to grow makes Python raise MemoryError, long before the tab would be killed. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_SIZE > MOST_MEMORY) throw new RangeError("Out of memory.");
    return grow.call(this, pages);
  };
}

/**
 * Python looks into its interrupt buffer every few instructions, for a signal that another thread has put there. This
 * stands in for one, and holds SIGXCPU when the run's time is up, and again now and then for a program that catches it.
 * @param {import("../serve.js").Recorder} run
 * @returns {any}
 */
function alarm(run) {
  let [dueMs, looks] = [run.seconds * 1000, 0];
  return {
    get 0() {
      if (++looks % LOOKS_PER_CHECK || run.elapsedMs < dueMs) return 0;
      dueMs = run.elapsedMs + ALARM_REPEAT_MS;
      return SIGXCPU;
    },
    set 0(_) {},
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

serve(async ({ files, lockFile, maxTouchPoints }) => {
  capMemory();
  const urlOf = (/** @type {string} */ script) => `data:text/javascript,${encodeURIComponent(script)}`;
  const pyodide = await startPyodide(files, lockFile, urlOf, maxTouchPoints);
  for (const [name, text] of Object.entries({ endings, harness, imitations, libraries, snapshot, time_limit })) {
    pyodide.FS.writeFile(`${name}.py`, text);
  }
  const runProgram = pyodide.pyimport("harness").run;
  const useLibraries = pyodide.pyimport("libraries").use;
  const disk = new Disk(pyodide.FS);

  return (/** @type {Program} */ { source, modules, unfetched }) => {
    useLibraries(JSON.stringify([modules, unfetched]));
    return (run) => execute(source.replace(/^\uFEFF/, ""), run);
  };

  /**
   * @param {string} source
   * @param {import("../serve.js").Recorder} run
   */
  function execute(source, run) {
    let dump = "";
    const print = (/** @type {string} */ text) => {
      if (dump || text === DUMP_HEADING) dump += text;
      else run.print(text);
    };
    pyodide.setStdout(stream(print));
    pyodide.setStderr(stream((text) => run.printError(text)));
    disk.begin(run);
    pyodide.setInterruptBuffer(alarm(run));
    try {
      const report = JSON.parse(runProgram(source, JSON.stringify(run.arguments), run.unbuffered, () => run.hasRead));
      return report.cause?.code === OUT_OF_MEMORY.code ? { ...report, cause: OUT_OF_MEMORY } : report;
    } catch (error) {
      const cause = isStackOverflow(error) ? fact("python-too-deep") : fact("browser-error", error);
      return { ending: "unsupported", cause, line: Number(/"program\.py", line (\d+)/.exec(dump)?.[1]), isSpent: true };
    }
  }
});
