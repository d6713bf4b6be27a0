// All that a compiled program imports besides WASI: the calls by which it and its library report a fault.

import { fact, OUT_OF_MEMORY } from "../facts.js";
import { Halt, sanitizer, textAt } from "./sanitizer.js";

/** @typedef {import("../facts.js").Fact} Fact */

const MOST_REPORTS = 10;
/** Enough to reach from deep in the library to the program's own line. */
const MOST_FRAMES = 30;
const INTEGERS = /** @type {Record<number, string>} */ ({ 8: "%hhd", 16: "%hd", 32: "%d" });

export class Thrown extends Halt {}

/**
 * Where in the program's code the innermost calls of a stack trace are. WebKit's traces do not say.
 * @param {Error} error
 * @param {number} origin the place in the module from which the debugging information counts
 */
export function addressesIn({ stack = "" }, origin) {
  const frames = stack
    .split("\n", 2 * MOST_FRAMES)
    .flatMap((frame) => /wasm-function\[\d+\]:(0x[\da-f]+)/.exec(frame)?.[1] ?? []);
  return frames
    .slice(0, MOST_FRAMES)
    .map((address) => Number(address) - origin)
    .join(" ");
}

/**
 * @param {import("../serve.js").Recorder} run
 * @param {() => WebAssembly.Memory} memory
 * @param {number} origin see `addressesIn`
 */
export function watchers(run, memory, origin) {
  /** @type {Record<"suspects" | "excuses", import("../serve.js").Suspect[]>} */
  const reports = { suspects: [], excuses: [] };
  const report = (/** @type {Fact} */ found, isExcuse = false) => {
    const stack = found.line ? "" : addressesIn(new Error(), origin);
    if (reports[isExcuse ? "excuses" : "suspects"].push({ ...found, stack }) <= MOST_REPORTS) run.tell(reports);
  };
  const seen = new Set();
  /** For the checks that do not know their place. */
  const isFirst = (/** @type {unknown} */ key) => !seen.has(key) && seen.add(key);
  return {
    env: {
      ...sanitizer(memory, report),
      __ubsan_handle_local_out_of_bounds: () => isFirst("bounds") && report(fact("some-index")),
    },
    judge: {
      misuse(/** @type {number} */ address) {
        if (!isFirst(address)) return;
        const message = textAt(memory(), address).replace(/.* failed: |\n/gs, "");
        // A string always has room for its final zero, so a judge survives a look into an empty one.
        if (/\bempty\b/.test(message) && !message.startsWith("string"))
          throw new Halt("crash", fact("empty-container", message));
        report(fact("library-misuse", message));
      },
      misread(/** @type {number} */ address) {
        const type = textAt(memory(), address);
        const isExcuse = /^(unsigned )?long$/.test(type);
        if (isFirst(address)) report(isExcuse ? fact("narrow-value") : fact("misread", type), isExcuse);
      },
      misscanned: (/** @type {bigint} */ value, /** @type {number} */ bits) =>
        isFirst("scanf") && report(fact("misscanned", value, INTEGERS[bits])),
      misprinted: (/** @type {bigint} */ value, /** @type {number} */ bits) =>
        isFirst("printf") && report(fact("misprinted", value, INTEGERS[bits])),
      arguments_differ() {
        report(fact("argument-order"));
        report(fact("argument-order-matters"), true);
      },
      out_of_memory() {
        throw new Halt("crash", OUT_OF_MEMORY);
      },
      start_thread() {
        throw new Halt("unsupported", fact("no-threads"));
      },
      thrown(/** @type {number} */ mangledType) {
        const name = /.*\d([a-z_]+)E?$/i.exec(textAt(memory(), mangledType))?.[1];
        throw new Thrown("crash", name ? fact("uncaught", name) : fact("uncaught-value"));
      },
    },
  };
}
