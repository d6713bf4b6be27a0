// The sandbox as its workers see it. The first message sets a worker up, and each later one is a trial.
// A worker tells what it learns as it goes, since a program that hangs is ended with no chance to reply.

import { ERRORS_KEPT } from "./limits.js";

/**
 * What a worker says of a run. After `isSpent` the worker is replaced. A `stack` stands in for a line not yet known.
 * @typedef {Partial<Omit<import("../python/types").Run, "suspects">> & {suspects?: Suspect[], stack?: string, isSpent?: boolean}} Facts
 * @typedef {import("../python/types").Suspect & {stack?: string}} Suspect
 */

const post = /** @type {(facts: object) => void} */ (postMessage.bind(globalThis)); // A program may replace it.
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
  constructor({ input, mostOutput, unbuffered }) {
    this.input = input;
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

  forgetErrors() {
    this.#errors = "";
  }

  /** @param {Facts} facts */
  tell(facts) {
    if (!this.#hasEnded) post(facts);
  }

  /** @param {Facts} facts with the `ending`; its `errors` follow those that the program wrote */
  end(facts) {
    this.tell({ ...facts, output: this.#output, errors: (this.#errors + (facts.errors ?? "")).slice(-ERRORS_KEPT) });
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

/** @param {unknown} error */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** @param {(setup: any) => Promise<(run: Recorder) => Facts | Promise<Facts>>} start gives the function that runs */
export function serve(start) {
  /** @type {Awaited<ReturnType<typeof start>>} */
  let execute;
  addEventListener("message", async ({ data }) => {
    try {
      if (execute) {
        const run = new Recorder(data);
        run.end(await execute(run));
      } else {
        execute = await start(data);
        post({ ending: "finished" });
      }
    } catch (error) {
      post({ ending: "unsupported", cause: `The browser gave up on the program: ${error}`, isSpent: true });
    }
  });
}
