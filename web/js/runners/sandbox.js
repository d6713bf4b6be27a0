// Runs a visitor's program in a worker that has no network and no storage, and that can be thrown away.

import { html } from "../dom.js";
import { distrust, downloadAll } from "../python/download.js";
import { Thread } from "../python/thread.js";
import { site } from "../site.js";

/** @typedef {import("../python/types").Run} Run */

const START_LIMIT = { ms: 60_000, reason: new Error("The sandbox for your program did not start.") };
const TIME_OUT = new Error("time-out");
// The replies of a worker that can no longer give its own.
const TIMED_OUT = { ending: "time-out", isSpent: true };
const ENDED_BY_BROWSER = { ending: "unsupported", cause: "The browser ended the program.", isSpent: true };

export class Sandbox {
  #frame;
  #setup;
  #script;
  #signal;
  /** @type {Thread | null} */
  #thread = null;

  /**
   * @param {string} harness
   * @param {AbortSignal} signal
   * @param {import("../types.js").Progress} progress
   */
  static async open(harness, signal, progress) {
    const [wasm, glue, library, sandboxWorker] = await downloadAll(
      ["wasm", "glue", "wholeLibrary", "sandboxWorker"],
      (fraction) => signal.aborted || progress("Loading the standard library…", fraction),
    ).catch((error) => {
      distrust(["wholeLibrary", "sandboxWorker"]);
      throw new Error(`The sandbox for your program could not be loaded. ${error.message}`);
    });
    const script = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(sandboxWorker))}`;
    signal.throwIfAborted();
    const frame = html("iframe", { src: site.assets.sandboxFrame.url, title: "Sandbox", hidden: "" });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    const setup = { files: { wasm, glue, library }, lockFile: site.lockFile, harness };
    const sandbox = new Sandbox(frame, script, setup, signal);
    try {
      // Without the frame's policy, as on an error page, the worker would have the network.
      if (!frame.contentDocument?.querySelector('meta[http-equiv="Content-Security-Policy"]')) throw START_LIMIT.reason;
      await sandbox.#started();
    } catch (error) {
      sandbox.close();
      throw error;
    }
    return sandbox;
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} script
   * @param {object} setup
   * @param {AbortSignal} signal
   */
  constructor(frame, script, setup, signal) {
    this.#frame = frame;
    this.#script = script;
    this.#setup = setup;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.close());
  }

  /**
   * @param {string} program
   * @param {import("../python/types").Trial} trial
   * @returns {Promise<Run>}
   */
  async run(program, { input, seconds, mostOutput }) {
    const thread = await this.#started();
    const started = performance.now();
    let reply;
    try {
      reply = await exchange(thread, { program, input, mostOutput }, { ms: seconds * 1000, reason: TIME_OUT });
    } catch (error) {
      this.#signal.throwIfAborted();
      reply = error === TIME_OUT ? TIMED_OUT : ENDED_BY_BROWSER;
    }
    if (reply?.isSpent) this.#discard();
    // The program can send what it likes from there, so nothing is taken on trust but as text.
    const text = (/** @type {string} */ name) => String(reply?.[name] ?? "").slice(0, mostOutput);
    const [ending, output, errors, cause] = ["ending", "output", "errors", "cause"].map(text);
    return {
      ending: /** @type {Run["ending"]} */ (ending || "crash"),
      output,
      errors,
      cause,
      seconds: (performance.now() - started) / 1000,
    };
  }

  close() {
    this.#discard();
    this.#frame.remove();
  }

  #discard() {
    this.#thread?.end(new DOMException("The sandbox was closed.", "AbortError"));
    this.#thread = null;
  }

  async #started() {
    this.#signal.throwIfAborted();
    if (this.#thread) return this.#thread;
    // The frame's own constructor, so that the worker gets the frame's policy and not the page's.
    const { Worker } = /** @type {typeof globalThis} */ (/** @type {unknown} */ (this.#frame.contentWindow));
    const thread = new Thread(new Worker(this.#script, { type: "module" }));
    this.#thread = thread;
    const { failure } = await exchange(thread, this.#setup, START_LIMIT);
    if (failure) throw new Error(`${START_LIMIT.reason.message} ${failure}`);
    return thread;
  }
}

/**
 * @param {Thread} thread
 * @param {object} message
 * @param {{ms: number, reason: Error}} limit
 * @returns {Promise<any>}
 */
function exchange(thread, message, limit) {
  const reply = new Promise((resolve) =>
    thread.worker.addEventListener("message", ({ data }) => resolve(data), { once: true }),
  );
  thread.worker.postMessage(message);
  return thread.wait(reply, limit);
}
