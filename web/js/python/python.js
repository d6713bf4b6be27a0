// The page's handle on Python: one request at a time, in a worker that is replaced when it must be stopped.

import { proxy, wrap } from "comlink";
import { site } from "../site.js";
import { distrust, downloadAll, downloaded } from "./download.js";
import { Thread } from "./thread.js";

/** @typedef {import("../types.js").Requests} Requests */
/** @typedef {{thread: Thread, api: {ask(request: unknown[]): Promise<any>}}} Session */

/** @type {import("../types.js").Role[]} */
const FILES = ["wasm", "glue", "library", "wheel"];
const START_LIMIT = { ms: 40_000, reason: new Error("It did not start in time.") };
/** An abandoned request gets this long to finish, which is cheaper than starting Python again. */
const GRACE_MS = 200;

/** Python has read the request, and found fault with what the visitor gave. */
export class Refusal extends Error {
  /** @param {{messages: import("../types.js").Message[], validFor: string[]}} refusal */
  constructor({ messages, validFor }) {
    super(messages.at(-1)?.text);
    this.messages = messages;
    this.validFor = validFor;
  }
}

/** Python itself has failed; its `state` tells. */
export class Breakdown extends Error {}

/** Fires "change" with each new `state`. A new worker, which "loading" heralds, remembers nothing of the last. */
export class Python extends EventTarget {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  problem = "";
  /** @type {import("../types.js").Progress} */
  onProgress = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #session = this.#start();

  /**
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<ReturnType<Requests[Name]>>}
   */
  async ask(name, args, signal) {
    const reply = this.#queue.then(() => this.#send([name, ...args], signal));
    this.#queue = reply.catch(() => {});
    const { value, refusal } = await reply;
    signal?.throwIfAborted();
    if (refusal) throw new Refusal(refusal);
    return value;
  }

  /** Resolves when earlier requests are over, and any restart that they bring has begun. */
  async settled() {
    await this.#queue;
  }

  /** Starts Python again if it has failed. */
  revive() {
    if (this.state === "failed") this.#restart();
  }

  #restart() {
    this.#session = this.#start();
    this.#become("loading");
  }

  /**
   * @param {unknown[]} request
   * @param {AbortSignal} [signal]
   */
  async #send(request, signal) {
    const session = await this.#session;
    signal?.throwIfAborted();
    if (!session) throw new Breakdown();
    let timer = 0;
    const abandon = () => {
      timer = window.setTimeout(() => session.thread.end(signal?.reason), GRACE_MS);
    };
    signal?.addEventListener("abort", abandon);
    try {
      return await session.thread.wait(session.api.ask(request));
    } catch (error) {
      session.thread.end(new Breakdown());
      if (signal?.aborted) {
        this.#restart();
        throw signal.reason;
      }
      this.#fail("Python stopped unexpectedly.", error);
      throw new Breakdown();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    }
  }

  /** @returns {Promise<Session | null>} */
  async #start() {
    /** @type {Thread | undefined} */
    let thread;
    try {
      thread = new Thread(new Worker(site.assets.worker.url, { type: "module" }));
      /** @type {any} */
      const api = wrap(thread.worker);
      const arrived = downloadAll(FILES, (fraction) => this.onProgress("Loading Python…", fraction));
      const progress = proxy(/** @type {Python["onProgress"]} */ (...args) => this.onProgress(...args));
      const setup = { wheelName: site.assets.wheel.url, lockFile: site.lockFile };
      const started = api.start(setup, proxy(downloaded), progress);
      await thread.wait(Promise.race([arrived, started]));
      this.onProgress("Starting Python…", 1);
      await thread.wait(started, START_LIMIT);
      this.#become("ready");
      return { thread, api };
    } catch (error) {
      thread?.end(new Breakdown());
      distrust(FILES);
      await Promise.resolve(); // A browser with no workers fails at once, before anyone is listening.
      this.#fail("Python could not be loaded.", error);
      return null;
    }
  }

  /**
   * @param {string} summary
   * @param {unknown} error
   */
  #fail(summary, error) {
    const lastLine = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
    this.#session = Promise.resolve(null);
    this.problem = `${summary} ${lastLine}`;
    this.#become("failed");
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
