// Runs a JavaScript program in the sandbox, again and again, without one run marking the next.

import { serve } from "../serve.js";
import { compile } from "./compile.js";
import { endingOf } from "./endings.js";
import { EventLoop } from "./event-loop.js";
import { forgetGaps } from "./gaps.js";
import { Buffer, EventEmitter, inspect } from "./library.js";
import { limitMemory } from "./memory.js";
import { nodeGlobals } from "./node.js";
import { snapshot } from "./snapshot.js";

const SHARED = [
  ...[globalThis, Object, Array, String, Number, BigInt, Boolean, Function, Map, Set, RegExp, Date, Promise, Error],
  ...[Object.getPrototypeOf(Uint8Array), Uint8Array, Int32Array, Uint32Array, Float64Array, BigInt64Array],
  ...[Math, JSON, Buffer, EventEmitter, inspect.defaultOptions],
];

serve(() => {
  const loop = new EventLoop();
  const memory = limitMemory(loop);
  // A worker ignores what is assigned to these, and a program may use them as variables without declaring them.
  for (const name of ["location", "fonts"])
    Object.defineProperty(globalThis, name, { writable: true, configurable: true });
  const restore = snapshot(SHARED);

  return async (/** @type {{program: string, modules: Record<string, string>}} */ { program, modules }) => {
    const compiled = await compile(program);
    if ("failure" in compiled) return () => compiled.failure;
    const looksAtConstructors = /\.constructor\b/.test(program);
    return async (run) => {
      memory.forget();
      if (looksAtConstructors) memory.disguise();
      forgetGaps();
      const node = nodeGlobals(run, loop, modules);
      Object.assign(globalThis, node);
      const thrown = await loop.run(() => compiled.main.call(node.exports), node.process.exit);
      const isSpent = !restore();
      return { ...endingOf(thrown), isSpent };
    };
  };
});
