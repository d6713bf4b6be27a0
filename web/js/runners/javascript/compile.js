// Turns a program, whether a script or a module, into a function that can be called once for each run.

import { fact } from "../facts.js";

/** @typedef {import("../serve.js").Report} Report */

const SOURCE_NAME = "\n//# sourceURL=program.js";
const IMPORT = /^[ \t]*import\b(?:([\w$*{},\s]+?)\bfrom)?\s*(["'][^"'\n]+["'])/gm;
const EXPORT = /^[ \t]*export(\s*\{[\w$,\s]*\}| default | (?=const|let|var|function|async|class))/gm;

/**
 * A module as a script, with its lines where they were. Each `import` becomes a call at the top.
 * @param {string} module
 */
function asScript(module) {
  const lineBreaksOf = (/** @type {string} */ text) => text.replace(/.+/g, "");
  let imports = "";
  const body = module
    .replace(IMPORT, (statement, names = "{}", from) => {
      const bindings = names
        .replace(/\s+/g, " ")
        .replace(/\*\s*as\b/, "")
        .replace(/\bas\b/g, ":")
        .split(/,(?![^{]*\})/);
      for (const each of bindings) imports += `const ${each} = __import(${from});`;
      return `;${lineBreaksOf(statement)}`;
    })
    .replace(/\bimport\.meta\b/g, "__import.meta")
    .replace(EXPORT, lineBreaksOf);
  return imports ? `"use strict";${imports}${body}` : body;
}

/**
 * Only what does not compile as a script is rewritten as a module, so that an `import` in a comment changes nothing.
 * @param {string} program
 * @returns {() => Promise<void>}
 */
function asFunction(program) {
  // biome-ignore lint/security/noGlobalEval: running the visitor's program is this worker's job
  const evaluate = (/** @type {string} */ body) => globalThis.eval(`(async function () {${body}\n})${SOURCE_NAME}`);
  const source = program
    .replace(/^\uFEFF/, "")
    .replace(/^#!/, "//")
    .replace(/\bimport\((["'](?:node:)?[\w/-]+["'])\)/g, "Promise.resolve(__import($1))");
  try {
    return evaluate(source);
  } catch {
    return evaluate(asScript(source));
  }
}

/**
 * @param {ErrorEvent} event
 * @param {string} program
 * @returns {Report}
 */
function refusal(event, program) {
  const lines = program.trimEnd().split("\n");
  const line = event.error?.line ?? event.lineno;
  if (line > lines.length) return { ending: "uncompiled", cause: fact("unpaired-brackets"), line: lines.length };
  const message = event.message.replace(/^Uncaught /, "");
  const errors = lines[line - 1];
  if (/^\s*(import|export)\b/.test(errors)) {
    return { ending: "unsupported", cause: fact("node-module-syntax"), line, errors: `${errors}\n${message}` };
  }
  return { ending: "uncompiled", cause: fact("compiler-error", message), line, errors };
}

/**
 * @param {string} program
 * @returns {Promise<{main: () => Promise<void>} | {failure: Report}>}
 */
export function compile(program) {
  return new Promise((resolve) => {
    // Only a syntax error that goes uncaught tells its line in every browser.
    const refuse = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      resolve({ failure: refusal(event, program) });
    };
    addEventListener("error", refuse, { once: true });
    setTimeout(() => {
      resolve({ main: asFunction(program) });
      removeEventListener("error", refuse);
    });
  });
}
