// Runs a visitor's program in a worker that has no network and no storage, and that can be thrown away.

import { html } from "../dom.js";
import { Thread } from "../python/thread.js";
import { site } from "../site.js";
import { ERRORS_KEPT } from "./limits.js";

/** @typedef {import("../python/types").Run} Run */
/** @typedef {import("./serve.js").Facts} Facts */

const NOT_STARTED = "The sandbox for your program did not start.";
const START_LIMIT = { ms: 60_000, reason: new Error(NOT_STARTED) };
const TIME_OUT = new Error("time-out");
const ENDINGS = ["finished", "time-out", "runaway output", "too deep", "unsupported", "uncompiled"];
const MOST_SUSPECTS = 10;

export class Sandbox {
  #frame = html("iframe", { src: site.assets.sandboxFrame.url, title: "Sandbox", hidden: "" });
  #script;
  #setup;
  #signal;
  /** @type {Thread | null} */
  #thread = null;

  /**
   * @param {Uint8Array} script a worker that calls `serve`
   * @param {object} setup its first message
   * @param {AbortSignal} signal closes the sandbox
   */
  constructor(script, setup, signal) {
    this.#script = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;
    this.#setup = setup;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      this.#discard();
      this.#frame.remove();
    });
  }

  /**
   * @param {import("../python/types").Trial} trial
   * @returns {Promise<ReturnType<typeof completed>>}
   */
  async run(trial) {
    const thread = this.#thread ?? (await this.#start());
    const started = performance.now();
    /** @type {Facts} */
    const facts = {};
    try {
      await exchange(thread, trial, facts, { ms: trial.seconds * 1000, reason: TIME_OUT });
    } catch (error) {
      this.#signal.throwIfAborted();
      if (error === TIME_OUT) facts.ending = "time-out";
      else Object.assign(facts, { ending: "unsupported", cause: "The browser ended the program." });
      facts.isSpent = true;
    }
    if (facts.isSpent) this.#discard();
    return completed({ ...facts, seconds: (performance.now() - started) / 1000 }, trial.mostOutput);
  }

  #discard() {
    this.#thread?.end(new DOMException("The sandbox was closed.", "AbortError"));
    this.#thread = null;
  }

  async #start() {
    this.#signal.throwIfAborted();
    if (!this.#frame.isConnected) {
      await new Promise((resolve) => document.body.appendChild(this.#frame).addEventListener("load", resolve));
    }
    // Without the frame's policy, as on an error page, the worker would have the network.
    if (!this.#frame.contentDocument?.querySelector('meta[http-equiv="Content-Security-Policy"]')) {
      throw START_LIMIT.reason;
    }
    // The frame's own constructor, so that the worker gets the frame's policy and not the page's.
    const { Worker } = /** @type {typeof globalThis} */ (/** @type {unknown} */ (this.#frame.contentWindow));
    const thread = new Thread(new Worker(this.#script, { type: "module" }));
    this.#thread = thread;
    /** @type {Facts} */
    const facts = {};
    await exchange(thread, this.#setup, facts, START_LIMIT);
    if (facts.ending !== "finished") throw new Error(`${NOT_STARTED} ${facts.cause}`);
    return thread;
  }
}

/**
 * A whole run from some facts. The program can send what it likes, so each is forced into its type.
 * @param {Facts} facts
 * @returns {Run & {stack: string, suspects: import("./serve.js").Suspect[]}}
 */
export function completed(facts, mostOutput = 0) {
  const text = (/** @type {unknown} */ value, most = ERRORS_KEPT) => String(value ?? "").slice(0, most);
  const line = (/** @type {unknown} */ value) =>
    Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : null;
  const suspects = Array.isArray(facts.suspects) ? facts.suspects.slice(0, MOST_SUSPECTS) : [];
  return {
    ending: facts.ending && ENDINGS.includes(facts.ending) ? facts.ending : "crash",
    output: text(facts.output, mostOutput),
    errors: text(facts.errors),
    cause: text(facts.cause),
    seconds: facts.seconds ?? 0,
    hasRead: Boolean(facts.hasRead),
    missingFile: text(facts.missingFile),
    line: line(facts.line),
    stack: text(facts.stack),
    suspects: suspects.map((each) => ({ text: text(each?.text), line: line(each?.line), stack: text(each?.stack) })),
  };
}

/**
 * Sends a message, and gathers the replies into `facts` until one has an ending.
 * @param {Thread} thread
 * @param {object} message
 * @param {Facts} facts
 * @param {{ms: number, reason: Error}} limit
 */
function exchange(thread, message, facts, limit) {
  const ended = new Promise((resolve) => {
    thread.worker.onmessage = ({ data }) => facts.ending || (Object.assign(facts, data).ending && resolve(null));
  });
  thread.worker.postMessage(message);
  return thread.wait(ended, limit);
}
