// As much of Node's standard streams and readline as contest programs use.

import { Buffer, EventEmitter } from "./library.js";

/** @typedef {import("./event-loop.js").EventLoop} EventLoop */
/** @typedef {(...values: any[]) => unknown} Listener */

const CHUNK = 65_536;
const LINE_FEED = 10;
const decoder = new TextDecoder();

/** The bytes of standard input, which every way of reading takes from. */
export class Input {
  #bytes;
  #position = 0;
  #run;

  /** @param {import("../serve.js").Recorder} run */
  constructor(run) {
    this.#bytes = new TextEncoder().encode(run.input);
    this.#run = run;
  }

  get size() {
    return this.#bytes.length;
  }

  take(count = Infinity) {
    this.#run.markRead();
    const taken = this.#bytes.subarray(this.#position, this.#position + count);
    this.#position += taken.length;
    return taken;
  }

  /** The next line without its end, or null after the last. */
  line() {
    const end = this.#bytes.indexOf(LINE_FEED, this.#position);
    const text = decoder.decode(this.take(end < 0 ? Infinity : end + 1 - this.#position));
    return text ? text.replace(/\n$/, "") : null;
  }
}

/** A stream that is never short of data, or of room for it, has no use for these. */
class Stream extends EventEmitter {
  resume = () => this;
  pause = () => this;
  destroy = () => this;
  cork = () => this;
  uncork = () => this;
  isTTY = undefined;
}

export class Writer extends Stream {
  #write;
  #loop;

  /**
   * @param {(data: unknown) => void} write
   * @param {EventLoop} loop
   */
  constructor(write, loop) {
    super();
    this.#write = write;
    this.#loop = loop;
  }

  write(/** @type {unknown} */ data, /** @type {any[]} */ ...rest) {
    this.#write(data);
    if (rest.at(-1) instanceof Function) this.#loop.later(rest.at(-1));
    return true;
  }

  end(/** @type {unknown[]} */ ...values) {
    const hasData = values.length && !(values[0] instanceof Function);
    this.write(hasData ? values[0] : "", values.at(-1));
    this.#loop.later(() => this.emit("finish"));
  }
}

export class Stdin extends Stream {
  fd = 0;
  #loop;
  /** @type {TextDecoder | null} it keeps the start of a character that a chunk splits */
  #decoder = null;
  #isFlowing = false;

  /**
   * @param {Input} input
   * @param {EventLoop} loop
   */
  constructor(input, loop) {
    super();
    this.input = input;
    this.#loop = loop;
    this.on("newListener", (/** @type {string} */ name) => {
      if (this.#isFlowing || (name !== "data" && name !== "readable")) return;
      this.#isFlowing = true;
      loop.later(() => {
        if (name === "readable") this.emit(name);
        this.#flow();
      });
    });
  }

  setEncoding() {
    this.#decoder = new TextDecoder();
    return this;
  }

  read(size = Infinity) {
    const chunk = this.input.take(size);
    if (!chunk.length) return null;
    return this.#decoder?.decode(chunk, { stream: true }) ?? Buffer.from(chunk);
  }

  #flow() {
    const chunk = this.read(CHUNK);
    if (chunk) {
      this.emit("data", chunk);
      this.#loop.later(() => this.#flow());
    } else {
      for (const last of ["end", "close"]) this.#loop.later(() => this.emit(last));
    }
  }

  async *[Symbol.asyncIterator]() {
    for (let chunk = this.read(CHUNK); chunk; chunk = this.read(CHUNK)) yield chunk;
  }
}

/** What `readline.createInterface` gives. As in Node, a line that comes while nobody listens is lost. */
export class LineReader extends Stream {
  /** @type {Listener | null} */
  #answer = null;
  #isClosed = false;
  #decoder = new TextDecoder();
  #unended = "";
  #prompt;

  /** @param {{input: Stdin, output?: Writer, prompt?: string}} options */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    input.on("data", (/** @type {Uint8Array | string} */ chunk) => {
      this.#deliver(typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true }));
    });
    input.on("end", () => {
      if (this.#unended) this.#deliver("\n");
      this.close();
    });
  }

  /** @param {string} text */
  #deliver(text) {
    if (this.#isClosed) return;
    const lines = (this.#unended + text).split(/\r?\n/);
    this.#unended = lines.pop() ?? "";
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = null;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }

  setPrompt(/** @type {string} */ text) {
    this.#prompt = text;
  }

  prompt() {
    this.output?.write(this.#prompt);
  }

  question(/** @type {string} */ text, /** @type {Listener | undefined} */ answer) {
    this.output?.write(text);
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (/** @type {string} */ line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}
