// A browser neither caps a worker's memory nor tells how much is in use, and ends the whole tab when there is none left.
// So arrays are counted as they are made with a length. What grows item by item, or is copied, cannot be seen.

import { fact, OUT_OF_MEMORY } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";

/** What has been freed again cannot be seen, so the total is allowed to be above the limit. */
const MOST_IN_TOTAL = 2 * MOST_MEMORY;
const TOO_MUCH = fact("javascript-many-arrays", MOST_IN_TOTAL / 2 ** 30);
/** Smaller arrays are mostly short-lived, and would use up the total though they are never all held at once. */
const LARGE = 1024;
const ITEM_BYTES = 8;
/** V8 takes the memory for a longer array only as it is filled. */
const MOST_ITEMS_AT_ONCE = 2 ** 25;
const ARRAYS = /^(Array|ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/** @param {import("./event-loop.js").EventLoop} loop */
export function limitMemory(loop) {
  let total = 0;
  const take = (/** @type {number} */ bytes) => {
    if (!(bytes >= LARGE)) return;
    if (bytes > MOST_MEMORY) loop.stop({ ending: "crash", cause: OUT_OF_MEMORY });
    total += bytes;
    if (total > MOST_IN_TOTAL) loop.stop({ ending: "unsupported", cause: TOO_MUCH });
  };

  const { from, isArray, prototype } = Array;
  Array.from = new Proxy(from, {
    apply(_, type, values) {
      if (!isArray(values[0])) take(values[0]?.length * ITEM_BYTES);
      // Called on the proxy below, it would count the array a second time.
      return Reflect.apply(from, type === Array ? undefined : type, values);
    },
  });
  prototype.fill = new Proxy(prototype.fill, {
    apply(fill, array, values) {
      if (array.length > MOST_ITEMS_AT_ONCE && !(array.length - 1 in array)) take(array.length * ITEM_BYTES);
      return Reflect.apply(fill, array, values);
    },
  });

  const names = Object.getOwnPropertyNames(globalThis).filter((each) => ARRAYS.test(each));
  for (const name of names) {
    const type = Reflect.get(globalThis, name);
    const itemBytes = name === "Array" ? ITEM_BYTES : (type.BYTES_PER_ELEMENT ?? 1);
    const longest = name === "Array" ? MOST_ITEMS_AT_ONCE : Infinity;
    const count = (/** @type {unknown[]} */ values) => {
      if (values.length === 1 && typeof values[0] === "number" && values[0] <= longest) take(values[0] * itemBytes);
      return values;
    };
    /** @type {ProxyHandler<any>} */
    const counting = {
      construct: (_, values, newTarget) =>
        Reflect.construct(type, count(values), newTarget === proxy ? type : newTarget),
      apply: (_, self, values) => Reflect.apply(type, self, count(values)),
    };
    const proxy = new Proxy(type, counting);
    Reflect.set(globalThis, name, proxy);
  }

  return {
    forget() {
      total = 0;
    },
    /** Makes `[].constructor === Array` true again. That slows `map` and `slice`, so it is not done unasked. */
    disguise() {
      for (const type of names.map((name) => Reflect.get(globalThis, name))) type.prototype.constructor = type;
    },
  };
}
