// Runs a JavaScript program in the sandbox, again and again, without one run marking the next.

import { isStackOverflow, serve } from "../serve.js";
import { EventLoop, Stop } from "./event-loop.js";
import { limitMemory } from "./memory.js";
import { nodeGlobals } from "./node.js";

/** @typedef {import("../serve.js").Facts} Facts */

const TOO_DEEP = "A browser's stack holds a few thousand calls, and Node's about ten thousand.";
const BUILT_INS = [Object, Array, String, Number, BigInt, Boolean, Function, Map, Set, RegExp, Promise, Math, JSON];

/**
 * A program as one function, with its lines where they were. An `import` becomes a call of `require`.
 * @param {string} program
 */
function wrapped(program) {
  const body = program
    .replace(/^#!/, "//")
    .replace(/^[ \t]*import\b([\w$*{},\s]+?)\bfrom\s*(["'][^"'\n]+["'])/gm, (_, names, module) => {
      const bindings = names
        .replace(/\*\s*as\b/, "")
        .replace(/\bas\b/g, ":")
        .split(/,(?![^{]*\})/);
      return `const ${bindings.map((/** @type {string} */ each) => `${each} = require(${module})`).join(",")}`;
    })
    .replace(/^[ \t]*export\s*\{\s*\}|^[ \t]*export (?:default )?/gm, "");
  return `(async function () {${body}\n})\n//# sourceURL=program.js`;
}

/**
 * @param {string} program
 * @returns {Promise<{main: () => Promise<void>} | {failure: Facts}>}
 */
function compile(program) {
  return new Promise((resolve) => {
    // Only a syntax error that goes uncaught tells its line in every browser.
    const refuse = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      const lines = program.trimEnd().split("\n");
      const line = event.error?.line ?? event.lineno;
      const isInWrapper = line > lines.length;
      const cause = isInWrapper ? "SyntaxError: a bracket is never closed" : event.message.replace(/^Uncaught /, "");
      resolve({
        failure: { ending: "uncompiled", cause, line: Math.min(line, lines.length), errors: lines[line - 1] },
      });
    };
    addEventListener("error", refuse);
    setTimeout(() => {
      // biome-ignore lint/security/noGlobalEval: running the visitor's program is this worker's job
      resolve({ main: globalThis.eval(wrapped(program)) });
      removeEventListener("error", refuse);
    });
  });
}

/**
 * @param {any} error
 * @returns {Facts}
 */
function endingOf(error) {
  if (error instanceof Stop) return error.facts;
  const line = Number(/program\.js:(\d+)/.exec(error?.stack)?.[1]);
  if (isStackOverflow(error)) return { ending: "too deep", cause: TOO_DEEP, line };
  const cause = error instanceof Error ? error.name : "an exception";
  return {
    ending: "crash",
    cause,
    errors: String(error),
    line,
    missingFile: error?.code === "ENOENT" ? error.path : "",
  };
}

/** Every property of the built-in objects, to tell whether a program has changed any. */
function builtInProperties() {
  const owners = BUILT_INS.flatMap((each) => ("prototype" in each ? [each, each.prototype] : [each]));
  return owners.flatMap((owner) =>
    Reflect.ownKeys(owner).map((key) => Object.getOwnPropertyDescriptor(owner, key)?.value),
  );
}

serve(async ({ program }) => {
  const compiled = await compile(program);
  const globals = new Set(Object.keys(globalThis));
  const loop = new EventLoop();
  const forgetAllocations = limitMemory(loop);
  const pristine = builtInProperties();
  return async (run) => {
    if ("failure" in compiled) return compiled.failure;
    forgetAllocations();
    const node = nodeGlobals(run, loop);
    Object.assign(globalThis, node);
    const thrown = await loop.run(compiled.main, node.process.exit);
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    const now = builtInProperties();
    const isSpent = now.length !== pristine.length || now.some((value, index) => !Object.is(value, pristine[index]));
    return { ...endingOf(thrown), isSpent };
  };
});
