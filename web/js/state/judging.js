// The actions that run the program: Run, "Find my bug", and shrinking a failing input.

import { InputError, PythonDownError } from "../python/python.js";
import { hasSolver } from "../tabs.js";
import {
  fileOf,
  isAttachment,
  isBlank,
  isPrinted,
  PROGRAMS,
  sizeOf,
  testsOf,
  versionOf,
  withVersion,
} from "../texts.js";
import { CLASS_JOB, shownFinding } from "./answers.js";
import { settlePastes } from "./pastes.js";
import { holdsTest, keepAsTest } from "./samples.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("./answers.js").Task} Task */
/** @typedef {import("../runners/search.js").Request} Request */
/** @typedef {import("../python/types").Finding} Finding */

/** In bytes. A search does not try a larger file in Input, since it would have to hold the text in memory. */
const LARGEST_TRIED_FIRST = 10_000_000;

/**
 * The name of the job that reads a document's statement.
 * @param {import("./doc.js").Doc} doc
 */
export const draftingJob = (doc) => `draft ${doc.id}`;

/**
 * Runs the program on the open set of tests, or else on Input. Python adds the samples where they are needed.
 * @param {Store} store
 */
export function runProgram(store) {
  const { tests, doc } = store.sheet;
  /** @param {import("../texts.js").Content} content */
  const given = (content) => (isBlank(content) ? null : fileOf(content));
  const { input, output } = doc.pair;
  // An expected output that came from the trusted program or from a test tells Python nothing new.
  const isKnown = isPrinted(doc.pair) || testsOf(doc.code).some((test) => holdsTest(doc.pair, test));
  const expected = hasSolver(doc.tab) || isKnown ? null : given(output);
  return judge(store, "run", async () =>
    tests ? ["judging.runSet", tests.files] : ["judging.run", given(input), expected],
  );
}

/**
 * @param {Store} store
 * @param {string} seed
 */
export function findBug(store, seed, isEndless = false) {
  const { input } = store.doc.pair;
  const { lastFailingInput } = store.answers;
  return judge(store, "search", async (signal) => {
    const own = [lastFailingInput];
    if (sizeOf(input) <= LARGEST_TRIED_FIRST) {
      const decoded = isAttachment(input) && (await store.python.ask("results.decoded", [input.file], signal));
      own.unshift(decoded ? await decoded.text() : String(input));
    }
    const { statement = "", program, trusted = "" } = store.doc.code;
    return ["judging.find", { seed, own, sources: [statement, program, trusted].map(String), isEndless }];
  });
}

/**
 * Looks for a smaller input that fails as the one in Input does.
 * @param {Store} store
 */
export function shrinkInput(store) {
  const file = fileOf(store.doc.pair.input);
  return judge(store, "search", async () => ["judging.shrink", file]);
}

/**
 * @param {Store} store
 * @param {Task} task
 * @param {(signal: AbortSignal) => Promise<Request>} makeRequest
 * @returns {Promise<void> | undefined}
 */
function judge(store, task, makeRequest) {
  const { python, jobs, answers, doc, puzzle } = store;
  if (jobs.running.has(task)) return; // It is for these very texts, or it would have been ended.
  // A problem's text that was pasted a moment ago is about to bring its samples and its format.
  const drafting = jobs.running.get(draftingJob(doc))?.value;
  const again = () => (store.doc === doc ? judge(store, task, makeRequest) : undefined);
  if (drafting) return drafting.then(() => (jobs.outcome === "done" ? again() : undefined));
  store.endTasks(""); // Python judges one task at a time.
  jobs.cancel(CLASS_JOB);
  if (!puzzle) settlePastes(doc);
  const { code } = doc;
  answers.set(task);
  if (answers.question !== task) answers.show("solve");
  store.tell();
  // Cancelling another job may replace Python's worker, which then knows nothing of this task.
  const startOverIfLost = () => python.state === "loading" && jobs.cancel(task) && again();
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal, progress) => {
    if (isBlank(code.program)) throw new Error("Write or paste a program in “Your program” first.");
    const [runners, request] = await Promise.all([store.load.search(), makeRequest(signal), store.loadLanguages()]);
    signal.throwIfAborted();
    const programs = programsOf(store, code).filter(({ box }) => !(task === "run" && box === "generator"));
    const problem = puzzle?.name ?? problemTexts(code);
    python.addEventListener("change", startOverIfLost, { signal });
    try {
      /** @param {Finding} finding */
      const onFailure = (finding) => jobs.onStop(task, () => conclude(store, task, finding));
      const finding = await runners.judge({ request, problem, programs, onFailure }, python, signal, progress);
      signal.throwIfAborted();
      conclude(store, task, finding);
    } finally {
      python.removeEventListener("change", startOverIfLost);
    }
  };
  return store.run(task, task === "run" ? "Running…" : "Starting the search…", work, (error) => {
    if (error instanceof PythonDownError) return store.report(error, again);
    answers.set(task, { note: noteOn(error, task === "run" && !store.sheet.tests && Boolean(store.result.problem)) });
    showAnswer(store, task);
  });
}

/**
 * The boxes that have a program.
 * @param {Store} store
 * @param {import("../texts.js").Code} code
 */
export function programsOf(store, code) {
  const boxes = PROGRAMS.filter((box) => !isBlank(code[box] ?? ""));
  return boxes.map((box) => ({ box, program: String(code[box]), language: store.languages.of(code, box) }));
}

/**
 * Shows a task's finding.
 * @param {Store} store
 * @param {Task} task
 * @param {Finding} finding
 */
export function conclude(store, task, finding) {
  store.answers.set(task, { finding });
  if (task === "search" && finding.shown) {
    store.answers.lastFailingInput = finding.shown.input;
    if (!store.puzzle && finding.result === "bug") keepAsTest(store.doc, finding.shown);
  }
  showAnswer(store, task);
}

/**
 * Why a task ended without a finding.
 * @param {unknown} error
 * @param {boolean} isInputRefused whether the task ran on Input, whose own error is on show already, with its fixes
 */
function noteOn(error, isInputRefused) {
  if (!(error instanceof Error)) return String(error);
  const message = error instanceof InputError && error.problem.messages.at(-1);
  if (!message) return error.message;
  if (isInputRefused) return "Nothing was run, as Input cannot be read.";
  const { place, text, hint } = message;
  return `Nothing was run: ${place ? `line ${place.line}, column ${place.column}: ` : ""}${text}. ${hint}`.trim();
}

/**
 * @param {import("../texts.js").Code} code
 * @returns {import("../python/types").ProblemTexts}
 */
export function problemTexts({ format = "", samples = [], kept = [], classTests = [], generator = "" }) {
  return { format: String(format), samples, kept, classTests, hasGenerator: !isBlank(generator) };
}

/**
 * Brings a task's answer into view. A search's failing input goes into the boxes.
 * @param {Store} store
 * @param {Task} task
 */
export function showAnswer(store, task) {
  const { sheet, answers, tab } = store;
  const shown = shownFinding(answers[task])?.shown;
  const arrival = { query: shown?.query ?? (task === "search" && shown ? null : undefined), attend: null };
  if (task === "search" && shown) {
    // "Output to check" forgives letter case, so it would contradict a finding about that.
    const isAboutCase = answers[task]?.finding?.reason === "letter case";
    const output = !hasSolver(tab) ? (shown.expected ?? "") : isAboutCase ? "" : shown.output;
    const pair = { input: shown.input, output, hasOutput: shown.query !== null };
    store.replace(sheet, { ...pair, origin: "search" }, "The search", arrival);
  }
  answers.show(task);
  store.attend(task);
  store.publish({ how: "replaced", ...arrival });
}

/**
 * Shows what happened on one of the tests that Run ran.
 * @param {Store} store
 * @param {number} row
 */
export function showTestResult(store, row) {
  store.answers.set("run", { ...store.answers.run, row });
  showAnswer(store, "run");
}

/**
 * Starts a new problem with the program.
 * @param {Store} store
 */
export function carryProgramToAnyProblem(store) {
  store.create({ code: withVersion({ program: "" }, versionOf(store.doc.code, "program")) });
}
