// As much of Node's events, buffers, standard input and readline as contest programs use.

import { PARTIAL } from "./gaps.js";

const CHUNK = 65_536;

export class Buffer extends Uint8Array {
  /** @param {any} source */
  static from(source) {
    return new Buffer(typeof source === "string" ? new TextEncoder().encode(source) : source);
  }

  static alloc = (/** @type {number} */ size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (/** @type {Buffer[]} */ parts) => Buffer.from(parts.flatMap((part) => [...part]));

  toString(_encoding = "utf8", start = 0, end = this.length) {
    return new TextDecoder().decode(this.subarray(start, end));
  }

  write(/** @type {string} */ text, offset = 0) {
    return new TextEncoder().encodeInto(text, this.subarray(offset)).written;
  }

  readUInt8(offset = 0) {
    return this[offset];
  }
}

/** @typedef {(...values: any[]) => unknown} Listener */

export class EventEmitter {
  /** @type {Record<string, {listener: Listener, isOnce: boolean}[]>} */
  #entries = {};

  on(/** @type {string} */ name, /** @type {Listener} */ listener, isOnce = false) {
    this.#entries[name] = [...(this.#entries[name] ?? []), { listener, isOnce }];
    return this;
  }

  once(/** @type {string} */ name, /** @type {Listener} */ listener) {
    return this.on(name, listener, true);
  }

  off(/** @type {string} */ name, /** @type {Listener} */ listener) {
    this.#entries[name] = this.#entries[name]?.filter((entry) => entry.listener !== listener);
    return this;
  }

  removeAllListeners(/** @type {string | undefined} */ name) {
    this.#entries = name ? { ...this.#entries, [name]: [] } : {};
    return this;
  }

  emit(/** @type {string} */ name, /** @type {unknown[]} */ ...values) {
    const entries = this.#entries[name] ?? [];
    this.#entries[name] = entries.filter(({ isOnce }) => !isOnce);
    for (const { listener } of entries) listener.apply(this, values);
  }

  addListener = this.on;
  removeListener = this.off;
}
Object.setPrototypeOf(EventEmitter.prototype, PARTIAL);

/** A stream that is never short of data has no use for these. */
class Stream extends EventEmitter {
  resume = () => this;
  pause = () => this;
  destroy = () => this;
}

/** The bytes of standard input, which every way of reading takes from. */
export class Input {
  #bytes;
  #position = 0;
  #run;

  /** @param {import("../serve.js").Recorder} run */
  constructor(run) {
    this.#bytes = Buffer.from(run.input);
    this.#run = run;
  }

  get size() {
    return this.#bytes.length;
  }

  take(count = Infinity) {
    this.#run.markRead();
    const taken = new Buffer(this.#bytes.subarray(this.#position, this.#position + count));
    this.#position += taken.length;
    return taken;
  }

  /** The next line without its end, or null after the last. */
  line() {
    const end = this.#bytes.indexOf(10, this.#position);
    const text = this.take(end < 0 ? Infinity : end + 1 - this.#position).toString();
    return text ? text.replace(/\n$/, "") : null;
  }
}

export class Stdin extends Stream {
  fd = 0;
  isTTY = undefined;
  #loop;
  #isText = false;
  #isFlowing = false;

  /**
   * @param {Input} input
   * @param {import("./event-loop.js").EventLoop} loop
   */
  constructor(input, loop) {
    super();
    this.input = input;
    this.#loop = loop;
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  read(size = Infinity) {
    const chunk = this.input.take(size);
    if (!chunk.length) return null;
    return this.#isText ? chunk.toString() : chunk;
  }

  on(/** @type {string} */ name, /** @type {Listener} */ listener, isOnce = false) {
    if (!this.#isFlowing && (name === "data" || name === "readable")) {
      this.#isFlowing = true;
      this.#loop.later(() => {
        if (name === "readable") this.emit(name);
        this.#flow();
      });
    }
    return super.on(name, listener, isOnce);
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
  #unended = "";
  #prompt;

  /** @param {{input: EventEmitter, output?: {write(text: string): unknown}, prompt?: string}} options */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    input.on("data", (chunk) => this.#isClosed || this.#deliver(chunk)).on("end", () => this.close());
  }

  /** @param {Buffer | string} chunk every input ends with a line break, so the last chunk leaves nothing over */
  #deliver(chunk) {
    const lines = (this.#unended + chunk).split("\n");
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
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}
