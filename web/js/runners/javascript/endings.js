// From what a program threw to the report of its run.
// An exception is the program's fault only if Node would plainly throw it too. Any other is "unsupported".

import { fact, isStackOverflow, stackFull } from "../facts.js";
import { Stop } from "./event-loop.js";
import { gapBehind, lineOf } from "./gaps.js";

/** @typedef {import("../serve.js").Report} Report */
/** @typedef {import("../facts.js").Fact} Fact */
/** @typedef {Error & {code?: string, path?: string}} NodeError */

/** Firefox keeps no more frames than this in an error, so it cannot tell how deep a recursion went. */
const FIREFOX_FRAMES = 128;
/** A stack that is full with fewer frames than this holds no runaway recursion. */
const FEW_FRAMES = 30;
/** The globals of Deno, Bun, and the shells of V8, SpiderMonkey and QuickJS, and those of Node's that are left out. */
const FOREIGN_GLOBAL = /\b(Deno|Bun|std|os|scriptArgs|gets|read|load|flush|autoflush|gc|SharedArrayBuffer)\b/;
/** The packages that AtCoder, CodinGame, HackerRank or LeetCode have. */
const JUDGES_PACKAGE =
  /^(lodash|underscore|immutable|mathjs|big-integer|bignumber\.js|ac-library-js|data-structure-typed|tstl|std|axios|request|jquery|@datastructures-js)(\/|$)/;
const UNDEFINED_NAME = /is not defined|find variable/;
const ENGINE_LIMIT = /out of memory|allocation|too large|too many/i;
/** The frame of a proxy in memory.js, which only passes on what a built-in function throws. */
const COUNTING_FRAME = /^\s*(at Object\.)?(construct|apply)[ @]/;

// For the depth of a stack overflow.
Object.assign(Error, { stackTraceLimit: 1e6 });

/**
 * @param {any} error
 * @returns {Report}
 */
export function endingOf(error) {
  if (error instanceof Stop) return error.report;
  if (!(error instanceof Error)) return { ending: "crash", cause: fact("thrown-value"), errors: String(error) };
  const frames = String(error.stack)
    .split("\n")
    .filter((frame) => /:\d+:\d+\)?$/.test(frame));
  const ownFrames = frames.filter((frame) => frame.includes("program.js:"));
  const line = lineOf(error);
  const report = { errors: String(error), line };

  if (isStackOverflow(error)) {
    if (frames.length < FEW_FRAMES) return { ...report, ending: "unsupported", cause: fact("node-many-arguments") };
    return { ending: "too deep", cause: stackFull(frames.length > FIREFOX_FRAMES ? ownFrames.length : 0), line };
  }
  const innermost = frames.find((frame) => !COUNTING_FRAME.test(frame));
  const limit = limitMet(error, !/(program|library)\.js:/.test(innermost ?? ""));
  if (limit) return { ...report, ending: "unsupported", cause: limit };
  const { code, path } = /** @type {NodeError} */ (error);
  return {
    ...report,
    ending: "crash",
    cause: code === "MODULE_NOT_FOUND" ? fact("no-module", path) : fact("exception", error.name),
    missingFile: code === "ENOENT" ? path : "",
  };
}

/**
 * Why Node may not throw an error, if there is a reason.
 * @param {Error} error
 * @param {boolean} isFromOurCode
 * @returns {Fact | null}
 */
function limitMet(error, isFromOurCode) {
  const { code, path } = /** @type {NodeError} */ (error);
  if (code === "MODULE_NOT_FOUND") return JUDGES_PACKAGE.test(String(path)) ? fact("node-no-package", path) : null;
  if (typeof code === "string") return null; // Our modules give a code only to errors that Node's throw too.
  const foreign = UNDEFINED_NAME.test(error.message) && FOREIGN_GLOBAL.exec(error.message)?.[0];
  const gap = foreign || (error instanceof TypeError && gapBehind(error));
  if (gap) return fact("node-no-member", gap);
  if (isFromOurCode) return fact("node-in-library", error.name);
  const isEngineLimit = /^(Range|Internal)Error$/.test(error.name) && ENGINE_LIMIT.test(error.message);
  return isEngineLimit ? fact("browser-error", error) : null;
}
