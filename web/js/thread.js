/** A worker's script did not arrive, or the browser would not start it. */
export class NotLoadedError extends Error {
  message = "A part of the page did not arrive. Check your connection, and try again.";
}

/** A worker that can be ended at any moment, and that leaves nobody waiting for it when it is. */
export class Thread {
  /** @type {Set<(reason: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | null} */
  #ended = null;

  /** @param {Worker} worker */
  constructor(worker) {
    this.worker = worker;
    worker.addEventListener("error", ({ message }) => this.end(message ? new Error(message) : new NotLoadedError()));
  }

  /** @param {Error} reason */
  end(reason) {
    this.#ended ??= reason;
    this.worker.terminate();
    for (const reject of this.#waiting) reject(this.#ended);
  }

  /**
   * Waits for something that the worker is doing; with a limit, ends the worker if that takes too long.
   * @template T
   * @param {Promise<T>} work
   * @param {{ms: number, reason: Error}} [limit]
   * @returns {Promise<T>}
   */
  wait(work, limit) {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      const timer = limit && setTimeout(() => this.end(limit.reason), limit.ms);
      this.#waiting.add(reject);
      work.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        this.#waiting.delete(reject);
      });
    });
  }
}
