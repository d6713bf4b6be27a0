// The sandbox as its workers see it. A message sets the worker up, loads a program, or is a trial of that program.
// A worker tells what it learns as it goes, since a program that hangs is ended with no chance to reply.

import { fact } from "./facts.js";
import { ERRORS_KEPT } from "./limits.js";

/**
 * What a worker says of a run. After `isSpent` the worker is replaced. A `stack` stands in for a line not yet known.
 * @typedef {Partial<Omit<import("../python/types").Run, "suspects" | "doubts">> & {suspects?: Suspect[], doubts?: Suspect[], stack?: string, isSpent?: boolean}} Report
 * @typedef {import("../python/types").Fact & {stack?: string}} Suspect
 */

const post = /** @type {(report: object) => void} */ (postMessage.bind(globalThis)); // A program may replace it.
const MOST_LIVE_WRITES = 2000;

/** One run of a program: what it is given, and what it has printed. */
export class Recorder {
  #output = "";
  #errors = "";
  #mostOutput;
  #liveWrites;
  #hasRead = false;
  #hasEnded = false;

  /** @param {import("../python/types").Trial} trial */
  constructor({ input, mostOutput, unbuffered, arguments: words, files, logFile }) {
    this.input = input;
    this.arguments = words;
    this.files = files;
    this.logFile = logFile;
    this.unbuffered = unbuffered;
    this.#mostOutput = mostOutput;
    this.#liveWrites = unbuffered ? MOST_LIVE_WRITES : 0;
  }

  /** @param {string} text */
  print(text) {
    if (this.#hasEnded) return;
    this.#output += text;
    if (this.#output.length > this.#mostOutput) this.end({ ending: "runaway output", isSpent: true });
    else if (this.#liveWrites-- > 0) this.tell({ output: this.#output });
  }

  /** @param {string} text */
  printError(text) {
    this.#errors += text;
    if (this.#errors.length > 2 * ERRORS_KEPT) this.#errors = this.#errors.slice(-ERRORS_KEPT);
    if (this.#liveWrites-- > 0) this.tell({ errors: this.#errors });
  }

  markRead() {
    if (!this.#hasRead) this.tell({ hasRead: true });
    this.#hasRead = true;
  }

  /** @param {Report} report */
  tell(report) {
    if (!this.#hasEnded) post(report);
  }

  /** @param {Report} report with the `ending`; its `errors` follow those that the program wrote */
  end(report) {
    this.tell({ ...report, output: this.#output, errors: (this.#errors + (report.errors ?? "")).slice(-ERRORS_KEPT) });
    this.#hasEnded = true;
  }
}

/**
 * Turns a function that takes text into one that takes UTF-8, in pieces that may split a character.
 * @param {(text: string) => void} write
 */
export function decoding(write) {
  const decoder = new TextDecoder();
  return (/** @type {Uint8Array} */ bytes) => write(decoder.decode(bytes, { stream: true }));
}

/**
 * @typedef {(run: Recorder) => Report | Promise<Report>} Execute
 * @typedef {(program: any) => Execute | Promise<Execute>} Load
 */

/** @param {(setup: any) => Load | Promise<Load>} start */
export function serve(start) {
  /** @type {Load} */
  let load;
  /** @type {Execute} */
  let execute;
  addEventListener("message", async ({ data }) => {
    try {
      if (data.trial) {
        const run = new Recorder(data.trial);
        return run.end(await execute(run));
      }
      if (data.setup) load = await start(data.setup);
      else execute = await load(data.program);
      post({ ending: "finished" });
    } catch (error) {
      post({ ending: "unsupported", cause: fact("browser-error", error), isSpent: true });
    }
  });
}
