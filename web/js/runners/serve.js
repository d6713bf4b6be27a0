// The sandbox as its workers see it. A message sets the worker up, loads a program, or is a trial of that program.
// An empty one only asks whether the worker is there.
// A worker tells what it learns as it goes, since a program that hangs is ended with no chance to reply.

import { installClocks, realNow, shiftClocks } from "./clock.js";
import { fact } from "./facts.js";
import { endOfErrors } from "./limits.js";
import { INPUT_NAME, OUTPUT_NAME } from "./named-files.js";

/**
 * What a worker says of a run. `output`, `fileOutput` and `errors` add to those of its earlier reports, and `written`
 * counts all their characters so far. `inputFile` and `outputFile` are the named files that it opened.
 * After `isSpent` the worker is replaced. A `stack` stands in for a line not yet known.
 * @typedef {Partial<Omit<import("../python/types").Run, "suspects" | "excuses">> & {suspects?: Suspect[], excuses?: Suspect[], fileOutput?: string, inputFile?: string, outputFile?: string, written?: number, stack?: string, isSpent?: boolean}} Report
 * @typedef {import("../python/types").Fact & {stack?: string}} Suspect
 */

const post = /** @type {(report: object) => void} */ (postMessage.bind(globalThis)); // A program may replace it.
/** This many writes are sent at once, and then one more each millisecond. A message for each would swamp the page. */
const FIRST_MESSAGES = 100;
/** A replay may send this many more, which covers what the buffers held even if it is written letter by letter. */
const REPLAY_MESSAGES = 30_000;

/** One run of a program: what it is given, and what it has printed. */
export class Recorder {
  #unsent = { output: "", fileOutput: "", errors: "" };
  #written = 0;
  #mayNameFiles;
  #outputLeft;
  #replayFrom;
  #messages = 0;
  #started = realNow();
  hasRead = false;
  #hasEnded = false;

  /**
   * @param {import("../python/types").Trial} trial
   * @param {number} replayFrom if this repeats a run that hung, how many characters the page got from that
   */
  constructor({ input, seconds, mostOutput, arguments: words, files, logFile, namedFiles }, replayFrom = Infinity) {
    this.input = input;
    this.seconds = seconds;
    this.arguments = words;
    this.files = files;
    this.logFile = logFile;
    this.unbuffered = replayFrom < Infinity;
    this.#mayNameFiles = namedFiles;
    this.#outputLeft = mostOutput;
    this.#replayFrom = replayFrom;
  }

  get elapsedMs() {
    return realNow() - this.#started;
  }

  /**
   * Whether a file that the program is opening, and that does not exist, stands for its input or its output.
   * @param {string} path
   * @param {boolean} toWrite
   */
  isNamedFile(path, toWrite) {
    const isNamed = this.#mayNameFiles && (toWrite ? OUTPUT_NAME : INPUT_NAME).test(path);
    if (isNamed) this.tell({ [toWrite ? "outputFile" : "inputFile"]: path });
    return isNamed;
  }

  /**
   * @param {string} text
   * @param {"output" | "fileOutput"} stream standard output, or the named file
   */
  print(text, stream = "output") {
    this.#outputLeft -= text.length;
    this.#write(stream, text);
    if (this.#outputLeft < 0) this.end({ ending: "runaway output", isSpent: true });
  }

  /** @param {string} text */
  printError(text) {
    this.#write("errors", text);
  }

  /**
   * @param {"output" | "fileOutput" | "errors"} stream
   * @param {string} text
   */
  #write(stream, text) {
    if (this.#hasEnded) return;
    this.#unsent[stream] += text;
    this.#written += text.length;
    const allowed = FIRST_MESSAGES + this.elapsedMs + (this.#written > this.#replayFrom ? REPLAY_MESSAGES : 0);
    if (this.#messages >= allowed) return;
    this.#messages++;
    this.#send({});
  }

  /** @param {Report} report */
  #send(report) {
    const errors = endOfErrors(this.#unsent.errors + (report.errors ?? ""));
    this.tell({ ...report, ...this.#unsent, errors, written: this.#written });
    this.#unsent = { output: "", fileOutput: "", errors: "" };
  }

  markRead() {
    if (!this.hasRead) this.tell({ hasRead: true });
    this.hasRead = true;
  }

  /** @param {Report} report */
  tell(report) {
    if (!this.#hasEnded) post(report);
  }

  /** @param {Report} report with the `ending`; its `errors` follow those that the program wrote */
  end(report) {
    this.#send(report);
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
  installClocks();
  /** @type {Load} */
  let load;
  /** @type {Execute} */
  let execute;
  addEventListener("message", async ({ data }) => {
    try {
      if (data.trial) {
        shiftClocks();
        const run = new Recorder(data.trial, data.replayFrom);
        return run.end(await execute(run));
      }
      if (data.setup) load = await start(data.setup);
      if ("program" in data) execute = await load(data.program);
      post({ ending: "finished" });
    } catch (error) {
      post({ ending: "unsupported", cause: fact("browser-error", error), isSpent: true });
    }
  });
}
