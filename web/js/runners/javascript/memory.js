// A browser neither caps a worker's memory nor tells how much is in use, and ends the whole tab when there is none left.
// So the ways of taking much memory quickly are counted. Taking it item by item is slow, and meets the time limit first.

import { fact, OUT_OF_MEMORY } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";

/** What has been freed again cannot be seen, so the total is allowed to be above the limit. */
const MOST_IN_TOTAL = 2 * MOST_MEMORY;
const TOO_MUCH = fact("javascript-many-arrays", MOST_IN_TOTAL / 2 ** 30);
const LARGE = 2 ** 16;
const ITEM_BYTES = 8;
const BUFFERS = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/**
 * Gives a function that starts the count again.
 * @param {import("./event-loop.js").EventLoop} loop
 */
export function limitMemory(loop) {
  let total = 0;
  const take = (/** @type {number} */ bytes) => {
    if (!(bytes >= LARGE)) return;
    if (bytes > MOST_MEMORY) loop.stop({ ending: "crash", cause: OUT_OF_MEMORY });
    total += bytes;
    if (total > MOST_IN_TOTAL) loop.stop({ ending: "unsupported", cause: TOO_MUCH });
  };

  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => BUFFERS.test(each))) {
    /** @type {ProxyHandler<any>} */
    const counting = {
      construct(type, values, newTarget) {
        if (typeof values[0] === "number") take(values[0] * (type.BYTES_PER_ELEMENT ?? 1));
        return Reflect.construct(type, values, newTarget === proxy ? type : newTarget);
      },
    };
    const proxy = new Proxy(Reflect.get(globalThis, name), counting);
    Reflect.set(globalThis, name, proxy);
  }
  Array.from = new Proxy(Array.from, {
    apply(from, type, values) {
      take(values[0]?.length * ITEM_BYTES);
      return Reflect.apply(from, type, values);
    },
  });
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply(fill, array, values) {
      if (!(array.length - 1 in array)) take(array.length * ITEM_BYTES); // Filling it a second time takes no more.
      return Reflect.apply(fill, array, values);
    },
  });

  return () => {
    total = 0;
  };
}
