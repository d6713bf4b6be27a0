// Runs a JavaScript program in the sandbox, again and again, without one run marking the next.

import { fact } from "../facts.js";
import { isStackOverflow, serve } from "../serve.js";
import { EventLoop, Stop } from "./event-loop.js";
import { forgetGaps, gapNamedIn } from "./gaps.js";
import { limitMemory } from "./memory.js";
import { nodeGlobals } from "./node.js";

/** @typedef {import("../serve.js").Report} Report */

const BUILT_INS = [
  ...[Object, Array, String, Number, BigInt, Boolean, Function, Map, Set, RegExp, Date, Promise, Math, JSON],
  ...[Object.getPrototypeOf(Uint8Array), Uint8Array, Int32Array, Uint32Array, Float64Array, BigInt64Array],
];
const IMPORT = /^[ \t]*import\b([\w$*{},\s]+?)\bfrom\s*(["'][^"'\n]+["'])/gm;

/**
 * A program as one function, with its lines where they were. An `import` becomes a call of `require`,
 * and makes the program strict, as a module is.
 * @param {string} program
 */
function wrapped(program) {
  const body = program
    .replace(/^#!/, "//")
    .replace(IMPORT, (_, names, module) => {
      const bindings = names
        .replace(/\*\s*as\b/, "")
        .replace(/\bas\b/g, ":")
        .split(/,(?![^{]*\})/);
      return `const ${bindings.map((/** @type {string} */ each) => `${each} = require(${module})`).join(",")};`;
    })
    .replace(/\bimport\((["'](?:node:)?[\w/]+["'])\)/g, "Promise.resolve(require($1))")
    .replace(/^[ \t]*export\s*\{\s*\}|^[ \t]*export (?:default )?/gm, "");
  return `(async function () {${program.match(IMPORT) ? '"use strict";' : ""}${body}\n})\n//# sourceURL=program.js`;
}

/**
 * @param {string} program
 * @returns {Promise<{main: () => Promise<void>} | {failure: Report}>}
 */
function compile(program) {
  return new Promise((resolve) => {
    // Only a syntax error that goes uncaught tells its line in every browser.
    const refuse = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      const lines = program.trimEnd().split("\n");
      const line = event.error?.line ?? event.lineno;
      const isInWrapper = line > lines.length;
      const cause = isInWrapper
        ? fact("unpaired-brackets")
        : fact("compiler-error", event.message.replace(/^Uncaught /, ""));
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
 * @param {string} program
 * @returns {Report}
 */
function endingOf(error, program) {
  if (error instanceof Stop) return error.report;
  const line = Number(/program\.js:(\d+)/.exec(error?.stack)?.[1]);
  if (isStackOverflow(error)) return { ending: "too deep", cause: fact("javascript-too-deep"), line };
  const gap = error instanceof TypeError && gapNamedIn(`${error.message} ${program.split("\n")[line - 1]}`);
  if (gap) {
    const cause = fact("node-no-member", gap);
    return { ending: "unsupported", cause, errors: String(error), line };
  }
  const cause = error instanceof Error ? fact("exception", error.name) : fact("thrown-value");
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

serve(() => {
  const globals = new Set(Reflect.ownKeys(globalThis));
  const loop = new EventLoop();
  const forgetAllocations = limitMemory(loop);
  const pristine = builtInProperties();
  return async (program) => {
    const compiled = await compile(program);
    return async (run) => {
      if ("failure" in compiled) return compiled.failure;
      forgetAllocations();
      forgetGaps();
      const node = nodeGlobals(run, loop);
      Object.assign(globalThis, node);
      const thrown = await loop.run(compiled.main, node.process.exit);
      const added = Reflect.ownKeys(globalThis).filter((name) => !globals.has(name));
      const isTidy = added.every((name) => Reflect.deleteProperty(globalThis, name));
      const now = builtInProperties();
      const isPristine =
        now.length === pristine.length && now.every((value, index) => Object.is(value, pristine[index]));
      return { ...endingOf(thrown, program), isSpent: !(isTidy && isPristine) };
    };
  };
});
