// Runs C and C++: Clang compiles the program once, and the sandbox runs the WebAssembly that comes of it.

import { wrap } from "comlink";
import { distrust } from "../../python/download.js";
import { Thread } from "../../python/thread.js";
import { site } from "../../site.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { completed, sandboxed } from "../sandbox.js";

/** @typedef {{thread: Thread, api: import("comlink").Remote<import("./compiler.js").Compiler>}} Session */

const said = (/** @type {string} */ text) => fact("clang-says", text);
const TIME_LIMIT = 5;
const FILES = ["compiler", "sysroot"];
const COMPILE_LIMIT = { ms: 180_000, reason: new Error("It took more than three minutes.") };

/** @type {Session | null} kept between searches, as the compiler is several times quicker once it has run */
let idle = null;

/**
 * @param {import("../runners.js").Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const { program, language, signal } = job;
  const [script] = await fetchFiles(["wasmWorker"], "The sandbox for your program", signal);
  const session = idle ?? (await startCompiler(job));
  idle = null;
  const stop = () => session.thread.end(signal.reason);
  signal.addEventListener("abort", stop);

  /** @type {import("./compiler.js").Compiled} */
  let compiled;
  try {
    if (language === "cpp" && !(await session.thread.wait(session.api.hasHeaders()))) {
      job.progress("Preparing the C++ library, which is done only once…");
      await session.thread.wait(session.api.makeHeaders(), COMPILE_LIMIT);
    }
    job.progress("Compiling…");
    compiled = await session.thread.wait(session.api.compile(program, language), COMPILE_LIMIT);
    signal.removeEventListener("abort", stop);
    idle = session;
  } catch (error) {
    signal.throwIfAborted();
    const cause = `The compiler gave up, as it does when a program needs too much memory to compile. ${error}`;
    compiled = { failure: { ending: "unsupported", cause: said(cause) }, notes: [], doubt: "" };
  }

  const { wasm, failure, notes, doubt } = compiled;
  const conditions = {
    timeLimit: TIME_LIMIT,
    notes: notes.map(said),
    doubts: doubt ? [said(doubt)] : [],
    slowness: [fact("slower-here")],
  };
  if (failure) return { conditions, run: async () => completed(failure) };
  const runOnce = sandboxed(job, script, {}, { wasm, catches: /\bcatch\s*\(/.test(program) });
  return {
    conditions,
    async run(trial) {
      const run = await runOnce(trial);
      for (const each of [run, ...run.suspects]) {
        if (each.stack) each.line ??= await session.thread.wait(session.api.lineOf(each.stack));
      }
      return run;
    },
  };
}

/**
 * @param {import("../runners.js").Job} job
 * @returns {Promise<Session>}
 */
async function startCompiler({ signal, progress }) {
  const megabytes = Math.round(FILES.reduce((sum, role) => sum + site.assets[role].size, 0) / 1e6);
  const loading = (/** @type {number} */ fraction) => progress(`Loading the compiler (${megabytes} MB)…`, fraction);
  loading(0);
  const [llvm, sysroot] = await fetchFiles(FILES, "The compiler", signal, loading);
  progress("Starting the compiler…");
  const thread = new Thread(new Worker(site.assets.compilerWorker.url, { type: "module" }));
  /** @type {Session["api"]} */
  const api = wrap(thread.worker);
  const stop = () => thread.end(signal.reason);
  signal.addEventListener("abort", stop);
  try {
    await thread.wait(api.start(llvm, sysroot, new URL(site.assets.sysroot.url, location.href).href), COMPILE_LIMIT);
    return { thread, api };
  } catch (error) {
    signal.throwIfAborted();
    stop();
    distrust(FILES);
    throw new Error(`The compiler did not start. ${error instanceof Error ? error.message : error}`);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
