// The page's handle on Python: one request at a time, in a worker that is replaced when it must be stopped.

/** @typedef {import("./types").Requests} Requests */
/** @typedef {import("./launch.js").Session} Session */

/** An abandoned request gets this long to finish, which is cheaper than starting Python again. */
const GRACE_MS = 500;

/** Python's `InputError`: what the visitor gave cannot be used. */
export class InputError extends Error {
  /** @param {import("./types").Problem} problem */
  constructor(problem) {
    super(problem.messages.at(-1)?.text);
    this.problem = problem;
  }
}

/** Python did not load, or has crashed; its `failure` says how. */
export class PythonDownError extends Error {}

/** Fires "change" with each new `state`. */
export class Python extends EventTarget {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  failure = "";
  /** @type {{status: string, fraction?: number}} how far the start has got; each step fires "progress" */
  loading = { status: "Loading Python…" };
  #launch;
  #session;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {import("../types.js").Progress | undefined} that of the request being answered */
  #onProgress;

  /** @param {typeof import("./launch.js").launch} launch */
  constructor(launch) {
    super();
    this.#launch = launch;
    this.#session = this.#start();
  }

  /**
   * Once its signal is aborted, a request rejects, even if it was answered. That turns away every stale reply.
   * Only a request with `onProgress` is long enough to be worth cutting short, by replacing the worker.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} args
   * @param {AbortSignal} [signal]
   * @param {import("../types.js").Progress} [onProgress]
   * @returns {Promise<ReturnType<Requests[Name]>>}
   */
  async ask(name, args, signal, onProgress) {
    const reply = this.#queue.then(() => this.#send([name, ...args], signal, onProgress));
    this.#queue = reply.catch(() => {});
    const { value, problem } = await reply;
    signal?.throwIfAborted();
    if (problem) throw new InputError(problem);
    return value;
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
   * @param {import("../types.js").Progress} [onProgress]
   */
  async #send(request, signal, onProgress) {
    const session = await this.#session;
    signal?.throwIfAborted();
    if (!session) throw new PythonDownError();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const abandon = () => {
      timer = setTimeout(() => session.thread.end(signal?.reason), GRACE_MS);
    };
    if (onProgress) signal?.addEventListener("abort", abandon);
    this.#onProgress = onProgress;
    try {
      return await session.thread.wait(session.ask(...encoded(request)));
    } catch (error) {
      session.thread.end(new PythonDownError());
      if (signal?.aborted) {
        this.#restart();
        throw signal.reason;
      }
      this.#fail("Python stopped unexpectedly.", error);
      throw new PythonDownError();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    }
  }

  /** @returns {Promise<Session | null>} */
  async #start() {
    try {
      const session = await this.#launch((status, fraction) => {
        if (this.state !== "loading") return this.#onProgress?.(status, fraction);
        this.loading = { status, fraction };
        this.dispatchEvent(new Event("progress"));
      });
      this.#become("ready");
      return session;
    } catch (error) {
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
    this.failure = `${summary} ${lastLine}`;
    this.#become("failed");
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {WeakMap<Blob, number>} a file loses its identity on the way to the worker, so a number stands for that */
const ids = new WeakMap();
let lastId = 0;

/**
 * A request as verdictpad/page/bridge.py takes it.
 * @param {unknown[]} request
 * @returns {[string, Blob[]]}
 */
function encoded(request) {
  /** @type {Blob[]} */
  const files = [];
  const text = JSON.stringify(request, (_, value) => {
    if (!(value instanceof Blob)) return value;
    if (!ids.has(value)) ids.set(value, ++lastId);
    return { $file: files.push(value) - 1, size: value.size, id: ids.get(value) };
  });
  return [text, files];
}
