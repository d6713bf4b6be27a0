// Runs a visitor's program in a worker that has no network and no storage, and that can be thrown away.

import { html } from "../dom.js";
import { site } from "../site.js";
import { Thread } from "../thread.js";
import { fact } from "./facts.js";
import { ERRORS_KEPT } from "./limits.js";

/** @typedef {import("../python/types").Run} Run */
/** @typedef {import("./serve.js").Report} Report */
/** @typedef {import("./serve.js").Suspect} Suspect */

const NOT_STARTED = "The sandbox for your program did not start.";
const START_LIMIT = { ms: 60_000, reason: new Error(NOT_STARTED) };
const TIME_OUT = new Error("time-out");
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
 * @param {object} setup for the worker, whatever the program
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
  return (/** @type {import("../python/types").Trial} */ trial) => sandbox.run(program, trial, signal);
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
   * @param {object} setup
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
   * @param {unknown} program
   * @param {import("../python/types").Trial} trial
   * @param {AbortSignal} signal
   * @returns {Promise<ReturnType<typeof completed>>}
   */
  async run(program, trial, signal) {
    signal.throwIfAborted();
    const thread = this.#thread ?? (await this.#start(signal));
    if (this.#loaded !== program) await this.#prepare(thread, { program });
    this.#loaded = program;
    const started = performance.now();
    /** @type {Report} */
    const report = {};
    try {
      await exchange(thread, { trial }, report, { ms: trial.seconds * 1000, reason: TIME_OUT });
    } catch (error) {
      signal.throwIfAborted();
      if (error === TIME_OUT) report.ending = "time-out";
      else Object.assign(report, { ending: "unsupported", cause: fact("browser-ended") });
      report.isSpent = true;
    }
    if (report.isSpent) this.#discard();
    return completed({ ...report, seconds: (performance.now() - started) / 1000 }, trial.mostOutput);
  }

  #discard() {
    this.#thread?.end(new DOMException("The sandbox was closed.", "AbortError"));
    this.#thread = this.#loaded = null;
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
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
    await this.#prepare(thread, { setup: this.#setup });
    return thread;
  }

  /**
   * @param {Thread} thread
   * @param {object} message
   */
  async #prepare(thread, message) {
    /** @type {Report} */
    const report = {};
    try {
      await exchange(thread, message, report, START_LIMIT);
      if (report.ending !== "finished") throw new Error(`${NOT_STARTED} ${report.cause?.arguments}`);
    } catch (error) {
      if (this.#thread === thread) this.#discard();
      throw error;
    }
  }
}

/**
 * Fills a report out into a whole run. The program can send what it likes, so each field is forced into its type.
 * @param {Report} report
 * @returns {Omit<Run, "suspects" | "doubts"> & {stack: string, suspects: Suspect[], doubts: Suspect[]}}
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
  return {
    ending: typeof report.ending === "string" && Object.hasOwn(ENDINGS, report.ending) ? report.ending : "crash",
    output: text(report.output, mostOutput),
    errors: text(report.errors),
    cause: report.cause ? asFact(report.cause) : null,
    seconds: report.seconds ?? 0,
    hasRead: Boolean(report.hasRead),
    missingFile: text(report.missingFile),
    line: line(report.line),
    stack: text(report.stack),
    suspects: located(report.suspects),
    doubts: located(report.doubts),
    notes: [],
  };
}

/**
 * Sends a message, and gathers the replies into `report` until one has an ending.
 * @param {Thread} thread
 * @param {object} message
 * @param {Report} report
 * @param {{ms: number, reason: Error}} limit
 */
function exchange(thread, message, report, limit) {
  const ended = new Promise((resolve) => {
    thread.worker.onmessage = ({ data }) => report.ending || (Object.assign(report, data).ending && resolve(null));
  });
  thread.worker.postMessage(message);
  return thread.wait(ended, limit);
}
