// Runs a visitor's program in a worker that has no network and no storage, and that can be thrown away.

import { html } from "../dom.js";
import { site } from "../site.js";
import { NotLoadedError, Thread } from "../thread.js";
import { fact } from "./facts.js";
import { ERRORS_KEPT, endOfErrors } from "./limits.js";

/** @typedef {import("../python/types").Run} Run */
/** @typedef {import("./serve.js").Report} Report */
/** @typedef {import("./serve.js").Suspect} Suspect */
/** @typedef {import("../python/types").Trial} Trial */
/** @typedef {{graceMs?: number} & Record<string, unknown>} Setup a worker that ends its own time-outs gets up to `graceMs` for that */

const NOT_STARTED = "The sandbox for your program did not start. Try again, or reload the page.";
const START_LIMIT = { ms: 60_000, reason: new Error(NOT_STARTED) };
const FIRST_TRY_LIMIT = { ...START_LIMIT, ms: 5000 };
const TIME_OUT = new Error("time-out");
/** A program that has printed nothing for this share of its time limit is taken to print no more. */
const QUIET_SHARE = 0.2;
const ERRORS_CUT = "(Only the end of standard error is shown.)\n";
/** @type {Record<Run["ending"], true>} the type check fails unless these are exactly the endings that Python declares */
const ENDINGS = {
  finished: true,
  crash: true,
  "time-out": true,
  "runaway output": true,
  uncompiled: true,
  "too deep": true,
  unsupported: true,
};
const MOST_SUSPECTS = 10;
const MOST_ARGUMENTS = 10;

/** @type {Map<string, Sandbox>} by role */
const kept = new Map();

/**
 * Gives the function that runs a job's program. Each role keeps its sandbox from one job to the next, since a worker
 * may take seconds to start. Stop closes it.
 * @param {import("./runners.js").Job} job
 * @param {Uint8Array} script a worker that calls `serve`
 * @param {Setup} setup for the worker, whatever the program
 * @param {unknown} program in the form that the worker loads
 */
export function sandboxed({ role, signal }, script, setup, program) {
  signal.throwIfAborted();
  let found = kept.get(role);
  if (found?.script !== script) {
    found?.close();
    found = new Sandbox(script, setup);
    kept.set(role, found);
  }
  const sandbox = found;
  signal.addEventListener("abort", () => sandbox.close());
  return (/** @type {Trial} */ trial) => sandbox.run(program, trial, signal);
}

class Sandbox {
  #frame = html("iframe", { src: site.assets.sandboxFrame.url, title: "Sandbox", hidden: "" });
  #setup;
  /** @type {Thread | null} */
  #thread = null;
  /** @type {unknown} the program that the worker has */
  #loaded = null;

  /**
   * @param {Uint8Array} script
   * @param {Setup} setup
   */
  constructor(script, setup) {
    this.script = script;
    this.#setup = setup;
  }

  /** It opens again at the next run. */
  close() {
    this.#discard();
    this.#frame.remove();
  }

  /**
   * A program that hangs is ended with its last prints still in its buffers. So it is run once more with no buffers,
   * only to see those. The first run must have them, as on a judge, since some bugs come of the buffering.
   * @param {unknown} program
   * @param {Trial} trial
   * @param {AbortSignal} signal
   */
  async run(program, trial, signal) {
    const { report, hasHung } = await this.#attempt(program, { trial }, signal);
    if (hasHung) {
      const replay = await this.#attempt(program, { trial, replayFrom: Number(report.written) || 0 }, signal);
      const { output, fileOutput, errors, written = 0 } = replay.report;
      if (written > (report.written ?? 0)) Object.assign(report, { output, fileOutput, errors });
    }
    return completed(report, trial.mostOutput);
  }

  /**
   * @param {unknown} program
   * @param {{trial: Trial, replayFrom?: number}} message a replay is ended as soon as it goes quiet
   * @param {AbortSignal} signal
   */
  async #attempt(program, message, signal) {
    signal.throwIfAborted();
    const thread = this.#thread ?? (await this.#start(signal));
    if (this.#loaded !== program) await this.#prepare(thread, { program });
    this.#loaded = program;
    const started = performance.now();
    const ms = message.trial.seconds * 1000;
    /** @type {Report} */
    const report = {};
    let [lastHeard, hasHung] = [started, false];
    const isQuiet = () => performance.now() - lastHeard > QUIET_SHARE * ms;
    const watch = "replayFrom" in message ? setInterval(() => isQuiet() && thread.end(TIME_OUT), 20) : undefined;
    try {
      const limit = { ms: ms + Math.min(this.#setup.graceMs ?? 0, ms + 1000), reason: TIME_OUT };
      await exchange(thread, message, report, limit, () => (lastHeard = performance.now()));
    } catch (error) {
      signal.throwIfAborted();
      if (error === TIME_OUT) report.ending = "time-out";
      else Object.assign(report, { ending: "unsupported", cause: fact("browser-ended") });
      report.isSpent = true;
      hasHung = error === TIME_OUT && isQuiet();
    } finally {
      clearInterval(watch);
    }
    if (report.isSpent) this.#discard();
    report.seconds = (performance.now() - started) / 1000;
    return { report, hasHung };
  }

  #discard() {
    this.#thread?.end(new DOMException("The sandbox was closed.", "AbortError"));
    this.#thread = this.#loaded = null;
  }

  /**
   * If the site's service worker takes over just as the frame loads, Chromium may refuse the frame's worker, or never
   * start it. A new frame is not affected.
   * @param {AbortSignal} signal
   */
  async #start(signal) {
    const thread = await this.#newWorker(signal, FIRST_TRY_LIMIT).catch(() => {
      signal.throwIfAborted();
      this.close();
      return this.#newWorker(signal, START_LIMIT);
    });
    await this.#prepare(thread, { setup: this.#setup });
    return thread;
  }

  /**
   * @param {AbortSignal} signal
   * @param {typeof START_LIMIT} limit
   */
  async #newWorker(signal, limit) {
    if (!this.#frame.isConnected) {
      await new Promise((resolve) => document.body.appendChild(this.#frame).addEventListener("load", resolve));
      signal.throwIfAborted();
    }
    // Without the frame's policy, as on an error page, the worker would have the network.
    if (!this.#frame.contentDocument?.querySelector('meta[http-equiv="Content-Security-Policy"]')) {
      throw START_LIMIT.reason;
    }
    // The frame's own constructor, so that the worker gets the frame's policy and not the page's.
    const { Worker } = /** @type {typeof globalThis} */ (/** @type {unknown} */ (this.#frame.contentWindow));
    const url = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(this.script))}`;
    const thread = new Thread(new Worker(url, { type: "module" }));
    this.#thread = thread;
    await this.#prepare(thread, {}, limit);
    return thread;
  }

  /**
   * @param {Thread} thread
   * @param {object} message
   */
  async #prepare(thread, message, limit = START_LIMIT) {
    /** @type {Report} */
    const report = {};
    try {
      await exchange(thread, message, report, limit);
      if (report.ending !== "finished") throw new Error(`${NOT_STARTED} ${report.cause?.arguments}`);
    } catch (error) {
      if (this.#thread === thread) this.#discard();
      throw error instanceof NotLoadedError ? START_LIMIT.reason : error;
    }
  }
}

/**
 * Fills a report out into a whole run. The program can send what it likes, so each field is forced into its type.
 * @param {Report} report
 * @returns {Omit<Run, "suspects" | "excuses"> & {stack: string, suspects: Suspect[], excuses: Suspect[]}}
 */
export function completed(report, mostOutput = 0) {
  const text = (/** @type {unknown} */ value, most = ERRORS_KEPT) => String(value ?? "").slice(0, most);
  const line = (/** @type {unknown} */ value) =>
    Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : null;
  const asFact = (/** @type {any} */ value) => ({
    code: /** @type {import("../python/types").Code} */ (text(value?.code)),
    arguments: Array.isArray(value?.arguments)
      ? value.arguments.slice(0, MOST_ARGUMENTS).map((/** @type {unknown} */ each) => text(each))
      : [],
    line: line(value?.line),
  });
  const located = (/** @type {unknown} */ list) =>
    Array.isArray(list)
      ? list.slice(0, MOST_SUSPECTS).map((each) => ({ ...asFact(each), stack: text(each?.stack) }))
      : [];
  const { errors = "", output = "", fileOutput = "", inputFile, outputFile } = report;
  // A program that reads standard input and answers on standard output may be keeping only a copy in its file.
  const isFileJudged = fileOutput !== "" && Boolean(inputFile || !output.trim());
  const notes = [];
  if (inputFile) notes.push(fact("named-input", text(inputFile)));
  if (isFileJudged) notes.push(fact("named-output", text(outputFile)));
  return {
    ending: typeof report.ending === "string" && Object.hasOwn(ENDINGS, report.ending) ? report.ending : "crash",
    output: text(isFileJudged ? fileOutput : output, mostOutput),
    errors: errors.length > ERRORS_KEPT ? ERRORS_CUT + errors.slice(-ERRORS_KEPT) : errors,
    cause: report.cause ? asFact(report.cause) : null,
    seconds: report.seconds ?? 0,
    hasRead: Boolean(report.hasRead),
    missingFile: text(report.missingFile),
    line: line(report.line),
    stack: text(report.stack),
    suspects: located(report.suspects),
    excuses: located(report.excuses),
    notes,
  };
}

/**
 * Sends a message, and gathers the replies into `report` until one has an ending.
 * @param {Thread} thread
 * @param {object} message
 * @param {Report} report
 * @param {{ms: number, reason: Error}} limit
 * @param {() => void} [onReply]
 */
function exchange(thread, message, report, limit, onReply) {
  const ended = new Promise((resolve) => {
    thread.worker.onmessage = ({ data }) => {
      if (report.ending) return;
      const output = (report.output ?? "") + (data?.output ?? "");
      const fileOutput = (report.fileOutput ?? "") + (data?.fileOutput ?? "");
      const errors = endOfErrors((report.errors ?? "") + (data?.errors ?? ""));
      if (Object.assign(report, data, { output, fileOutput, errors }).ending) resolve(null);
      onReply?.();
    };
  });
  thread.worker.postMessage(message);
  return thread.wait(ended, limit);
}
