// Turns a program, whether a script or a module, into a function that can be called once for each run.

import { fact } from "../facts.js";

/** @typedef {import("../serve.js").Report} Report */

const IMPORT = /^[ \t]*import\b(?:([\w$*{},\s]+?)\bfrom)?\s*(["'][^"'\n]+["'])/gm;
const EXPORT = /^[ \t]*export(\s*\{[\w$,\s]*\}| default | (?=const|let|var|function|async|class))/gm;

/**
 * A program as one function, with its lines where they were. Each `import` becomes a call at the top,
 * and makes the program strict, as a module is.
 * @param {string} program
 */
function wrapped(program) {
  const lineBreaksOf = (/** @type {string} */ text) => text.replace(/.+/g, "");
  let imports = "";
  const body = program
    .replace(/^\uFEFF?#!/, "//")
    .replace(/^\uFEFF/, "")
    .replace(IMPORT, (statement, names = "{}", module) => {
      const bindings = names
        .replace(/\s+/g, " ")
        .replace(/\*\s*as\b/, "")
        .replace(/\bas\b/g, ":")
        .split(/,(?![^{]*\})/);
      for (const each of bindings) imports += `const ${each} = __import(${module});`;
      return `;${lineBreaksOf(statement)}`;
    })
    .replace(/\bimport\((["'](?:node:)?[\w/-]+["'])\)/g, "Promise.resolve(__import($1))")
    .replace(/\bimport\.meta\b/g, "__import.meta")
    .replace(EXPORT, lineBreaksOf);
  return `(async function () {${imports && `"use strict";${imports}`}${body}\n})\n//# sourceURL=program.js`;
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
      // biome-ignore lint/security/noGlobalEval: running the visitor's program is this worker's job
      resolve({ main: globalThis.eval(wrapped(program)) });
      removeEventListener("error", refuse);
    });
  });
}
