// The actions that run the program: Run, "Find my bug", and shrinking a failing input.

import { InputError, PythonDownError } from "../python/python.js";
import { fileOf, isAttachment, isBlank, isPrinted, isSameContent, PROGRAMS, sizeOf, testsOf } from "../texts.js";
import { shownFinding } from "./answers.js";
import { ANY_PROBLEM, isAnyProblem } from "./any-problem.js";
import { openTest } from "./opening.js";
import { holdsTest, keepAsTest, loadTest } from "./samples.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("./answers.js").Task} Task */
/** @typedef {import("../runners/search.js").Request} Request */
/** @typedef {import("../python/types").Finding} Finding */

const NOT_LOADED = "A part of the page could not be loaded. Check your connection, and reload.";
/** In bytes. A search does not try a larger file in Input, since it would have to hold the text in memory. */
const LARGEST_TRIED_FIRST = 10_000_000;

/**
 * Runs the program on the open set of tests, or else on Input. Python adds the samples where they are needed.
 * @param {Store} store
 */
export function runProgram(store) {
  const { tests, draft } = store.sheet;
  /** @param {import("../texts.js").Content} content */
  const given = (content) => (isBlank(content) ? null : fileOf(content));
  const { input, output } = draft.pair;
  // An expected output that came from the trusted program or from a test tells Python nothing new.
  const isKnown = isPrinted(draft.pair) || testsOf(draft.code).some((test) => holdsTest(draft.pair, test));
  const expected = isAnyProblem(draft.puzzle) && !isKnown ? given(output) : null;
  return judge(store, "run", async () =>
    tests ? ["judging.runSet", tests.files] : ["judging.run", given(input), expected],
  );
}

/**
 * @param {Store} store
 * @param {string} seed
 */
export function findBug(store, seed, isEndless = false) {
  const { input } = store.draft.pair;
  const { lastFailingInput } = store.answers;
  return judge(store, "search", async (signal) => {
    const own = [lastFailingInput];
    if (sizeOf(input) <= LARGEST_TRIED_FIRST) {
      const decoded = isAttachment(input) && (await store.python.ask("results.decoded", [input.file], signal));
      own.unshift(decoded ? await decoded.text() : String(input));
    }
    const { statement = "", program, trusted = "" } = store.draft.code;
    return ["judging.find", { seed, own, sources: [statement, program, trusted].map(String), isEndless }];
  });
}

/**
 * Looks for a smaller input that fails as the one in Input does.
 * @param {Store} store
 */
export function shrinkInput(store) {
  const file = fileOf(store.draft.pair.input);
  return judge(store, "search", async () => ["judging.shrink", file]);
}

/**
 * @param {Store} store
 * @param {Task} task
 * @param {(signal: AbortSignal) => Promise<Request>} makeRequest
 * @returns {Promise<void> | undefined}
 */
function judge(store, task, makeRequest) {
  const { python, jobs, answers } = store;
  if (jobs.running.has(task)) return; // It is for these very texts, or it would have been ended.
  // A problem's text that was pasted a moment ago is about to bring its samples and its format.
  const drafting = isAnyProblem(store.puzzle) && jobs.running.get("draft")?.value;
  if (drafting) return drafting.then(() => (jobs.outcome === "done" ? judge(store, task, makeRequest) : undefined));
  store.endTasks(""); // Python judges one task at a time.
  const { code, puzzle } = store.draft;
  const again = () => judge(store, task, makeRequest);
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
    const programs = PROGRAMS.filter(
      (box) => !isBlank(code[box] ?? "") && !(task === "run" && box === "generator"),
    ).map((box) => ({ box, program: String(code[box]), language: store.languages.of(code, box) }));
    const problem = isAnyProblem(puzzle) ? problemTexts(code) : puzzle.name;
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
    answers.set(task, { note: noteOn(error, store) });
    showAnswer(store, task);
  });
}

/**
 * @param {Store} store
 * @param {Task} task
 * @param {Finding} finding
 */
function conclude(store, task, finding) {
  store.answers.set(task, { finding });
  if (task === "search" && finding.shown) {
    store.answers.lastFailingInput = finding.shown.input;
    if (isAnyProblem(store.puzzle) && finding.result === "bug") keepAsTest(store.draft, finding.shown);
  }
  showAnswer(store, task);
}

/**
 * Why a task ended without a finding.
 * @param {unknown} error
 * @param {Store} store
 */
function noteOn(error, { result }) {
  if (!(error instanceof Error)) return String(error);
  const message = error instanceof InputError && error.problem.messages.at(-1);
  if (!message) return error instanceof TypeError && /import/i.test(error.message) ? NOT_LOADED : error.message;
  // The input's own error is on show already, with its fixes.
  if (message.text === result.problem?.messages.at(-1)?.text) return "Nothing was run, as Input cannot be read.";
  const { place, text, hint } = message;
  return `Nothing was run: ${place ? `line ${place.line}, column ${place.column}: ` : ""}${text}. ${hint}`.trim();
}

/**
 * @param {import("../texts.js").Code} code
 * @returns {import("../python/types").ProblemTexts}
 */
export function problemTexts({ format = "", samples = [], kept = [], generator = "" }) {
  return { format: String(format), samples, kept, classTests: [], hasGenerator: !isBlank(generator) };
}

/**
 * Brings a task's answer into view. A search's failing input goes into the boxes.
 * @param {Store} store
 * @param {Task} task
 */
export function showAnswer(store, task) {
  const { sheet, answers, puzzle } = store;
  const shown = shownFinding(answers[task])?.shown;
  const arrival = { query: shown?.query ?? (task === "search" && shown ? null : undefined), attend: null };
  if (task === "search" && shown) {
    // "Output to check" forgives letter case, so it would contradict a finding about that.
    const isAboutCase = answers[task]?.finding?.reason === "letter case";
    const output = isAnyProblem(puzzle) ? (shown.expected ?? "") : isAboutCase ? "" : shown.output;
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
 * The action that puts the input of Run's shown test into Input; null if it is there already, or cannot be had.
 * @param {Store} store
 */
export function loaderOfShownTest(store) {
  const { sheet, answers, draft } = store;
  const row = answers.run?.finding?.tests[answers.run.row];
  const shown = row?.finding.shown;
  if (!row || !shown || isSameContent(shown.input, draft.pair.input)) return null;
  if (sheet.tests && row.key !== null) return () => openTest(store, row, { isInputOnly: true });
  const test = testsOf(draft.code).find(({ name }) => name === row.name);
  return test ? () => loadTest(store, test) : null;
}

/**
 * Takes the program to the "Any problem" tab.
 * @param {Store} store
 */
export function carryProgramToAnyProblem(store) {
  const { program, languages } = store.draft.code;
  store.choose(ANY_PROBLEM);
  const carry = (/** @type {import("../texts.js").Code} */ code) => ({
    ...code,
    program,
    languages: { ...code.languages, program: languages?.program },
  });
  store.replace(store.sheet, carry, "What you brought");
}
