// The work in progress. Jobs run side by side: one ends early only by Stop, or when what it was for has changed.

/** @typedef {{controller: AbortController, status: string, fraction?: number, value?: Promise<any>, onStop?: () => void}} Job */
/**
 * @template T
 * @typedef {(signal: AbortSignal, progress: import("../types.js").Progress) => Promise<T>} Work
 */

export class Jobs {
  /** @type {Map<unknown, Job>} by name, the oldest first */
  running = new Map();
  /** @type {"ready" | "done" | "error"} how the last job ended */
  outcome = "ready";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Runs a job in place of any of the same name. Resolves to its value, or to undefined if it fails or is cancelled.
   * @template T
   * @param {unknown} name
   * @param {string} status
   * @param {Work<T>} work
   * @param {(error: unknown) => void} onError hears nothing of a job that was cancelled
   */
  run(name, status, work, onError) {
    this.cancel(name);
    /** @type {Job} */
    const job = { controller: new AbortController(), status };
    this.running.set(name, job);
    this.#onChange();
    const value = this.#finish(name, job, work, onError);
    job.value = value;
    return value;
  }

  /**
   * @template T
   * @param {unknown} name
   * @param {Job} job
   * @param {Work<T>} work
   * @param {(error: unknown) => void} onError
   */
  async #finish(name, job, work, onError) {
    const { signal } = job.controller;
    try {
      const value = await work(signal, (status, fraction) => {
        Object.assign(job, { status, fraction });
        this.#onChange();
      });
      signal.throwIfAborted();
      this.outcome = "done";
      return value;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.outcome = "error";
      onError(error);
      return undefined;
    } finally {
      if (!signal.aborted) {
        this.running.delete(name);
        this.#onChange();
      }
    }
  }

  /**
   * Sets what a running job has to show for itself if the visitor stops it.
   * @param {unknown} name
   * @param {() => void} onStop
   */
  onStop(name, onStop) {
    Object.assign(this.running.get(name) ?? {}, { onStop });
  }

  /**
   * Returns whether there was such a job.
   * @param {unknown} name
   */
  cancel(name) {
    const job = this.running.get(name);
    this.running.delete(name);
    job?.controller.abort();
    if (job) this.outcome = "ready";
    return Boolean(job);
  }
}
