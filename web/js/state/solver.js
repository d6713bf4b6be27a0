// Work for a tab's own solver. That of a bundled problem is a Python program, which runs in a sandbox under a time limit.
// It is the site's copy that runs, never the one in the box, which a link may have replaced.

import { PROGRAMS } from "../texts.js";

/** @typedef {import("../state.js").Store} Store */

const LONGEST_LINE = 200;

/** @type {Promise<unknown>} Python holds one such job at a time, so they take turns */
let lastJob = Promise.resolve();

/**
 * @param {Store} store
 * @param {import("../tabs.js").Tab} tab
 * @param {import("../runners/search.js").Request} request
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<any>} the outcome that page/answering.py gives for this request
 */
export function askSolver({ python, load }, tab, request, signal, progress) {
  const code = "bundled" in tab ? tab.bundled : undefined;
  const programs = PROGRAMS.filter((box) => code?.[box]).map((box) => ({
    box,
    program: String(code?.[box]),
    language: "python",
  }));
  /** @type {() => Promise<unknown>} */
  const job = async () => {
    const { judge } = await load.search();
    // Cancelling another job may replace Python's worker, which then knows nothing of this one.
    const lost = new AbortController();
    const watch = () => python.state === "loading" && lost.abort();
    const either = AbortSignal.any([signal, lost.signal]);
    python.addEventListener("change", watch);
    try {
      await judge({ request, problem: tab.name, programs, isAside: true }, python, either, progress);
      return await python.ask("answering.outcome", [], either);
    } catch (error) {
      if (signal.aborted || !lost.signal.aborted) throw error;
      return job();
    } finally {
      python.removeEventListener("change", watch);
    }
  };
  lastJob = lastJob.then(job, job);
  return lastJob;
}

/**
 * Solves a bundled problem's input. Resolves to the replies that Python would give about a puzzle's, by request.
 * @param {Store} store
 * @param {import("./result.js").Result} result
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 */
export async function repliesAbout(store, { doc, subject }, signal, progress) {
  /** @type {import("../python/types").Answered} */
  const { solved, text, given, differing } = await askSolver(
    store,
    doc.tab,
    ["answering.solve", subject.input, subject.output],
    signal,
    progress,
  );
  const [lines, wrong] = [text.split(/\r\n?|\n/), new Set(differing)];
  /** @type {(line: string, number: number) => import("../python/types").VerdictRow} */
  const rowOf = (line, number) => ({
    number,
    place: { line: 1, column: 1, length: 0 },
    label: `line ${number} of the answer`,
    verdict: line.trimEnd().slice(0, LONGEST_LINE),
    given: given && (given[number - 1] ?? "missing").slice(0, LONGEST_LINE),
    differs: wrong.has(number),
  });
  /** @type {Record<string, (...numbers: any[]) => unknown>} */
  const replies = {
    "results.rows": (first, last) => lines.slice(first - 1, last).map((line, at) => rowOf(line, first + at)),
    "results.nextDifference": (after) => differing.find((number) => number > after) ?? differing[0],
    "results.verdicts": () => new Blob([text]),
  };
  return { solved, replies };
}
