// Runs C and C++: Clang compiles the program once, and the sandbox runs the WebAssembly that comes of it.

import { proxy, wrap } from "comlink";
import { libraryFiles } from "../../libraries/shelf.js";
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
 * @property {Map<string, Compilation>} latest by role
 */
/** @typedef {{program: string, language: string, libraries: string, built: Promise<Built>, status: string, onStatus?(status: string): void}} Compilation */
/** @typedef {Awaited<ReturnType<typeof libraryFiles>>} Libraries */

const TIME_LIMIT = 5;
const HEADERS = /(?<!\.(py|c?js))$/;
const FILES = ["compiler", "sysroot"];
const COMPILE_LIMIT = { ms: 300_000, reason: new Error("It took more than five minutes.") };
const STAGES = {
  common: "Preparing the C++ library, which is done only once…",
  rest: "Preparing the rest of the C++ library, which is done only once…",
  program: "Compiling…",
};

/** For the compiler to warm up on while the visitor's own program is only begun. */
const PRACTICE = `#include <bits/stdc++.h>
int main() {
  long long n;
  std::cin >> n;
  std::vector<int> rows(n);
  for (auto &a : rows) scanf("%d", &a);
  std::sort(rows.begin(), rows.end(), [&](auto a, auto b) { return a % n < b * b; });
  std::cout << rows[0] << std::endl;
}`;

/** @type {Session | null} */
let session = null;

/**
 * Starts the compiler, if that needs no download, and compiles the program in case it is about to be run. Even if it
 * is edited first, the compiler is quicker for having run.
 * @param {import("../runners.js").Program} program
 */
export async function warmUp(program) {
  if (session || !(await isKept(FILES))) return;
  const [files, libraries] = await Promise.all([fetchInParts(FILES, () => {}), libraryFiles(HEADERS)]);
  if (session) return;
  const isWhole = /\bmain\b/.test(program.program);
  await compilation(open(files), isWhole ? program : { ...program, program: PRACTICE, language: "cpp" }, libraries)
    .built;
}

/**
 * @param {Job} job
 * @returns {Promise<import("../runners.js").Runner>}
 */
export async function prepare(job) {
  const { role, signal } = job;
  const [script] = await fetchFiles(["wasmWorker"], "The sandbox for your program", signal);
  const libraries = await libraryFiles(HEADERS);
  if (!session) {
    const files = await fetchCompiler(job);
    session ??= open(files);
  }
  const { thread, api } = session;
  const { executable, failure, ...remarks } = await build(session, job, libraries);
  const conditions = { timeLimit: TIME_LIMIT, ...remarks };
  if (failure) return { conditions, run: async () => completed(failure) };
  let runOnce = sandboxed(job, script, {}, executable);
  let canGoDeeper = "Suspending" in WebAssembly;
  return {
    conditions,
    async run(trial) {
      let run = await runOnce(trial);
      if (run.ending === "too deep" && canGoDeeper) {
        canGoDeeper = false;
        runOnce = sandboxed(job, script, {}, { ...executable, isDeep: true });
        run = await runOnce(trial);
      }
      for (const each of [run, ...run.suspects, ...run.excuses]) {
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
    .wait(api.start(llvm, sysroot, site.parts.sysroot.map(({ hash }) => hash.slice(-12, -1)).join()))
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
 * The compilation of a program, which is begun unless it is that role's latest.
 * @param {Session} session
 * @param {import("../runners.js").Program} wanted
 * @param {Libraries} libraries
 */
function compilation({ thread, api, started, latest }, { program, language, role }, { sources, version }) {
  const last = latest.get(role);
  if (last?.program === program && last.language === language && last.libraries === version) return last;
  const onStage = (/** @type {keyof typeof STAGES} */ stage) => {
    begun.status = STAGES[stage];
    begun.onStatus?.(begun.status);
  };
  const built = started.then(() => {
    onStage("program");
    return thread.wait(api.compile(program, language, sources, role, proxy(onStage)), COMPILE_LIMIT).catch((error) => {
      close(thread, error);
      const cause = fact("compiler-gave-up", error.message);
      return /** @type {Built} */ ({ failure: { ending: "unsupported", cause }, notes: [], excuses: [], slowness: [] });
    });
  });
  /** @type {Compilation} */
  const begun = { program, language, libraries: version, built, status: "Starting the compiler…" };
  latest.set(role, begun);
  return begun;
}

/**
 * @param {Session} session
 * @param {Job} job
 * @param {Libraries} libraries
 */
async function build(session, job, libraries) {
  const { signal, progress } = job;
  signal.throwIfAborted();
  const compiling = compilation(session, job, libraries);
  const stop = () => close(session.thread, signal.reason);
  signal.addEventListener("abort", stop);
  compiling.onStatus = progress;
  progress(compiling.status);
  try {
    const built = await compiling.built;
    signal.throwIfAborted();
    return built;
  } finally {
    signal.removeEventListener("abort", stop);
    compiling.onStatus = undefined;
  }
}
