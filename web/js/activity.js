// The one job that the page is doing at a time: its progress, its Stop button, and body[data-state].

import { button, byId, field, fill, onClick } from "./dom.js";
import { PythonDownError, InputError } from "./python/python.js";
import { clear, show } from "./results/messages.js";

/** @typedef {(signal: AbortSignal) => Promise<"ready" | "done" | "error">} Job resolves to the state to be left in */

export class Activity {
  /** What to do after a retry, if no job was waiting for it. */
  onRecovery = () => {};
  #python;
  /** @type {"ready" | "running" | "done" | "error"} */
  #phase = "ready";
  #controller = new AbortController();
  #timer = 0;
  /** @type {(() => void) | null} */
  #interrupted = null;

  /** @param {import("./python/python.js").Python} python */
  constructor(python) {
    this.#python = python;
    python.onProgress = (status, fraction) => this.progress(status, fraction);
    python.addEventListener("change", () => this.#onPythonChange());
    onClick("stop", () => this.#stop());
  }

  /**
   * Runs a job in place of any other.
   * @param {Job} job
   * @param {string} near the id of the row of buttons that its progress should be shown in
   */
  async run(job, near = "solve-actions") {
    this.cancel();
    const { signal } = this.#controller;
    this.#python.revive();
    this.#enter("running", near);
    try {
      const phase = await job(signal);
      if (!signal.aborted) this.#enter(phase);
    } catch (error) {
      if (!signal.aborted) this.fail(error, () => this.run(job, near));
    }
  }

  /**
   * @param {unknown} error
   * @param {() => void} again what Retry should do, if it was Python that failed
   */
  fail(error, again) {
    if (error instanceof PythonDownError) this.#interrupted = again;
    report(error);
    this.#enter("error");
  }

  /**
   * Starts something after a pause, unless a job is started or cancelled first.
   * @param {() => void} start
   * @param {number} ms
   */
  after(start, ms) {
    this.#timer = window.setTimeout(start, ms);
  }

  /** Drops the current job, as its result would be out of date. */
  cancel() {
    clearTimeout(this.#timer);
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#interrupted = null;
    this.#enter("ready");
  }

  /** @type {import("./types.js").Progress} */
  progress = (status, fraction) => {
    if (!this.#isBusy) return;
    fill(byId("status"), status);
    if (fraction === undefined) byId("progress").removeAttribute("value");
    else byId("progress").setAttribute("value", String(fraction));
  };

  get #isBusy() {
    return this.#phase === "running" || this.#python.state === "loading";
  }

  #stop() {
    const starter = byId("activity").parentElement?.querySelector("button");
    this.cancel();
    show("notices", [{ level: "note", text: "Stopped." }]);
    starter?.focus();
  }

  #onPythonChange() {
    if (this.#python.state === "failed") {
      const retry = () => {
        this.#python.revive();
        (this.#interrupted ?? this.onRecovery)();
      };
      const hint = "Your text is safe.";
      show("fault", [{ level: "error", text: this.#python.problem, hint, actions: [button("Retry", retry)] }]);
    } else clear("fault");
    this.#draw();
  }

  /**
   * @param {"ready" | "running" | "done" | "error"} phase
   * @param {string} near
   */
  #enter(phase, near = "solve-actions") {
    this.#phase = phase;
    if (byId("activity").parentElement !== byId(near)) byId(near).append(byId("activity"));
    this.#draw();
  }

  #draw() {
    const { state } = this.#python;
    document.body.dataset.state = { loading: "loading", failed: "error", ready: this.#phase }[state];
    field("stop").disabled = this.#phase !== "running";
    byId("progress").hidden = byId("status").hidden = !this.#isBusy;
    if (state !== "loading") this.progress("Working…");
  }
}

/**
 * Shows why something that the visitor asked for did not happen.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof PythonDownError || (error instanceof DOMException && error.name === "AbortError")) return;
  const text = error instanceof Error ? error.message : String(error);
  show("notices", error instanceof InputError ? error.messages : [{ level: "error", text }]);
}
