// What Run and "Find my bug" have said about the texts now in the boxes, and which question was asked last.
// The page shows one answer at a time: the answer to that question.

import { hasSolver } from "../tabs.js";
import { isBlank, isPrinted, PROGRAMS } from "../texts.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Pair} Pair */
/** @typedef {import("../python/types").Finding} Finding */
/** @typedef {"run" | "search"} Task a question that runs the program */
/** @typedef {Task | "solve" | "tests"} Question "solve" is about the boxes, and "tests" about a set's own files */
/**
 * @typedef {object} Answer
 * @property {unknown[]} basis all that it was made from
 * @property {Finding | null} finding null while the task is under way, or if it ended without one
 * @property {string} note why it ended without a finding
 * @property {number} row the test that is shown, if several were run
 */

export const TASKS = /** @type {const} */ (["run", "search"]);
/** The name of a job for a class. It uses the same sandboxes as a task, so each ends the other. */
export const CLASS_JOB = "class";

/** @param {Answer | null} answer */
export const shownFinding = (answer) => answer?.finding?.tests[answer.row]?.finding ?? answer?.finding ?? null;

export class Answers {
  /** @type {Answer | null} */
  run = null;
  /** @type {Answer | null} */
  search = null;
  /** The next search tries it first. It outlasts the answer that it came from. */
  lastFailingInput;
  /** @type {{question: Question, pair: Pair, shown: Pair} | null} it lapses when the boxes hold another pair */
  #asked = null;
  #sheet;

  /** @param {Omit<import("../state.js").Sheet, "answers">} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    const { pair, replaced } = sheet.doc.record;
    this.lastFailingInput = String([...replaced, pair].findLast(isPrinted)?.input ?? "");
  }

  /** @returns {Question} */
  get question() {
    return this.#asked?.question ?? "solve";
  }

  /** The input and the output that the list of verdicts is about. After Run, the output is the program's. */
  get pair() {
    return this.#asked?.shown ?? this.#sheet.doc.pair;
  }

  /** The answer that is on show, if the last question was a task. */
  get current() {
    const { question } = this;
    return question === "run" || question === "search" ? this[question] : null;
  }

  /**
   * Starts a task's answer afresh, or replaces it with one about the present texts.
   * @param {Task} task
   * @param {Partial<Answer>} [answer]
   */
  set(task, answer) {
    this[task] = { finding: null, note: "", row: 0, ...answer, basis: this.#basisOf(task) };
  }

  /** @param {Question} question whose answer is to be shown */
  show(question) {
    const { pair } = this.#sheet.doc;
    this.#asked = question === "solve" ? null : { question, pair, shown: this.#pairFor(question) };
  }

  /**
   * Drops whatever was made from texts that have since changed, and returns the tasks that this concerns.
   * @returns {Task[]}
   */
  dropStale() {
    const stale = TASKS.filter((task) => {
      const basis = this.#basisOf(task);
      return this[task]?.basis.some((value, index) => value !== basis[index]);
    });
    for (const task of stale) this[task] = null;
    const isGone = this.question === "tests" ? !this.#sheet.tests : !this.current;
    if (isGone || this.#asked?.pair !== this.#sheet.doc.pair) this.#asked = null;
    return stale;
  }

  /** @param {Task} task */
  #basisOf(task) {
    const { doc, tests } = this.#sheet;
    const { code, pair } = doc;
    const setup = [...PROGRAMS.flatMap((box) => [code[box], code.languages?.[box]]), code.format, code.samples];
    if (task === "search") return setup;
    if (tests) return [...setup, tests];
    return [...setup, null, pair.input, code.kept, !hasSolver(doc.tab) && pair.output];
  }

  /**
   * "Output to check" is compared only when the question is about it. Otherwise its result could contradict the answer.
   * @param {Exclude<Question, "solve">} question
   * @returns {Pair}
   */
  #pairFor(question) {
    const { pair, tab } = this.#sheet.doc;
    const bare = isBlank(pair.output) && !pair.hasOutput ? pair : { input: pair.input, output: "" };
    if (question === "tests") return bare;
    const finding = shownFinding(this[question]);
    if (!finding || !hasSolver(tab)) return pair;
    if (!finding.shown) return bare;
    const { input, output, query, isWhole } = finding.shown;
    if (question === "search") return pair;
    if (!isWhole || (query === null && finding.result !== "pass" && finding.result !== "layout")) return bare;
    return { input: this.#sheet.tests || isBlank(pair.input) ? input : pair.input, output, hasOutput: true };
  }
}
