// Runs C and C++: Clang compiles the program once, and the sandbox runs the WebAssembly that comes of it.

import { proxy, wrap } from "comlink";
import { fetchInParts, isKept } from "../../offline/parts.js";
import { site } from "../../site.js";
import { Thread } from "../../thread.js";
import { fact } from "../facts.js";
import { fetchFiles } from "../files.js";
import { completed, sandboxed } from "../sandbox.js";
import { withoutWidening } from "./widths.js";

/** @typedef {import("../runners.js").Job} Job */
/** @typedef {import("./building.js").Built} Built */
/**
 * A running compiler. It is kept, as it is several times quicker once it has run.
 * @typedef {object} Session
 * @property {Thread} thread
 * @property {import("comlink").Remote<import("./compiler-worker.js").Api>} api
 * @property {Promise<unknown>} started
 * @property {Map<string, {program: string, language: string, built: Built}>} latest by role
 */

const TIME_LIMIT = 5;
const FILES = ["compiler", "sysroot"];
const COMPILE_LIMIT = { ms: 300_000, reason: new Error("It took more than five minutes.") };
const STAGES = {
  common: "Preparing the C++ library, which is done only once…",
  rest: "Preparing the rest of the C++ library, which is done only once…",
  program: "Compiling…",
};

/** @type {Session | null} */
let session = null;
let isWanted = false;

/** Starts the compiler, if that needs no download, and has it compile a little so that the next program is quick. */
export async function warmUp() {
  if (session || !(await isKept(FILES))) return;
  const files = await fetchInParts(FILES, () => {});
  if (session) return;
  const warming = open(files);
  await warming.started;
  // A job that has come meanwhile should not wait behind this.
  if (!isWanted) await warming.thread.wait(warming.api.warmUp());
}

/**
 * @param {Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const { role, signal } = job;
  isWanted = true;
  const [script] = await fetchFiles(["wasmWorker"], "The sandbox for your program", signal);
  if (!session) {
    const files = await fetchCompiler(job);
    session ??= open(files);
  }
  const { thread, api } = session;
  const { executable, failure, ...remarks } = await build(session, job);
  const conditions = { timeLimit: TIME_LIMIT, ...remarks };
  if (failure) return { conditions, run: async () => completed(failure) };
  const runOnce = sandboxed(job, script, {}, executable);
  return {
    conditions,
    async run(trial) {
      const run = await runOnce(trial);
      for (const each of [run, ...run.suspects, ...run.doubts]) {
        if (each.stack) each.line ??= await thread.wait(api.lineOf(role, each.stack));
      }
      return { ...run, output: withoutWidening(run.output), errors: withoutWidening(run.errors) };
    },
  };
}

/** @param {Job} job */
async function fetchCompiler({ signal, progress }) {
  const megabytes = Math.round(
    FILES.flatMap((role) => site.parts[role]).reduce((sum, { size }) => sum + size, 0) / 1e6,
  );
  const loading = (/** @type {number} */ fraction) => progress(`Loading the compiler (${megabytes} MB)…`, fraction);
  loading(0);
  try {
    return await fetchInParts(FILES, loading, signal);
  } catch (error) {
    signal.throwIfAborted();
    // `fetch` gives a TypeError for every fault of the connection.
    const reason =
      error instanceof TypeError
        ? `The connection failed. It is ${megabytes} MB, so it works offline only once it has been used.`
        : /** @type {Error} */ (error).message;
    throw new Error(`The compiler could not be loaded. ${reason} Try again; what has arrived is kept.`);
  }
}

/** @param {Blob[]} files */
function open([llvm, sysroot]) {
  const thread = new Thread(new Worker(site.assets.compilerWorker.url, { type: "module" }));
  /** @type {Session["api"]} */
  const api = wrap(thread.worker);
  const started = thread
    .wait(api.start(llvm, sysroot, site.parts.sysroot.map(({ hash }) => hash.slice(-12, -1)).join()), COMPILE_LIMIT)
    .catch((error) => {
      close(thread, error);
      throw new Error(`The compiler did not start. ${error.message}`);
    });
  session = { thread, api, started, latest: new Map() };
  return session;
}

/**
 * @param {Thread} thread
 * @param {any} reason
 */
function close(thread, reason) {
  thread.end(reason);
  if (session?.thread === thread) session = null;
}

/**
 * @param {Session} session
 * @param {Job} job
 * @returns {Promise<Built>}
 */
async function build({ thread, api, started, latest }, { program, language, role, signal, progress }) {
  const last = latest.get(role);
  if (last?.program === program && last.language === language) return last.built;
  const stop = () => close(thread, signal.reason);
  signal.addEventListener("abort", stop);
  try {
    progress("Starting the compiler…");
    await started;
    progress(STAGES.program);
    const onStage = proxy((/** @type {keyof typeof STAGES} */ stage) => progress(STAGES[stage]));
    const built = await thread.wait(api.compile(program, language, role, onStage), COMPILE_LIMIT).catch((error) => {
      close(thread, error);
      return {
        failure: { ending: /** @type {const} */ ("unsupported"), cause: fact("compiler-gave-up", error.message) },
        notes: [],
        doubts: [],
        slowness: [],
      };
    });
    signal.throwIfAborted();
    latest.set(role, { program, language, built });
    return built;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
