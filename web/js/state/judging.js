// The actions that run the program: Run, "Find my bug", and shrinking a failing input.

import { PythonDownError } from "../python/python.js";
import { fileOf, isAttachment, isBlank, isSameContent, PROGRAMS, sizeOf } from "../texts.js";
import { shownFinding } from "./answers.js";
import { isAnyProblem } from "./any-problem.js";
import { openTest } from "./opening.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("./answers.js").Task} Task */
/** @typedef {import("../runners/search.js").Request} Request */

const NOT_LOADED = "A part of the page could not be loaded. Check your connection, and reload.";
/** In bytes. A search does not try a larger file in Input, since it would have to hold the text in memory. */
const LARGEST_TRIED_FIRST = 10_000_000;
/** In characters. A longer failing input stays in Input, but is not kept as a test: storage has too little room. */
const LONGEST_KEPT = 20_000;
const MOST_KEPT = 20;

/**
 * Runs the program on the open set of tests, or else on Input. Python adds the samples where they are needed.
 * @param {Store} store
 */
export function runProgram(store) {
  const { tests, draft } = store.sheet;
  /** @param {import("../texts.js").Content} content */
  const given = (content) => (isBlank(content) ? null : fileOf(content));
  const { input, output } = draft.pair;
  const expected = isAnyProblem(draft.puzzle) ? given(output) : null;
  return judge(store, "run", async () =>
    tests ? ["judging.runSet", tests.files] : ["judging.run", given(input), expected],
  );
}

/**
 * @param {Store} store
 * @param {string} seed
 */
export function findBug(store, seed) {
  const { input } = store.draft.pair;
  const { lastFailingInput } = store.answers;
  return judge(store, "search", async (signal) => {
    if (sizeOf(input) > LARGEST_TRIED_FIRST) return ["judging.find", seed, [lastFailingInput]];
    const decoded = isAttachment(input) && (await store.python.ask("results.decoded", [input.file], signal));
    return ["judging.find", seed, [decoded ? await decoded.text() : String(input), lastFailingInput]];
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
      const finding = await runners.judge({ request, problem, programs }, python, signal, progress);
      signal.throwIfAborted();
      answers.set(task, { finding });
      if (task === "search" && finding.shown) keepFailure(store, finding);
      showAnswer(store, task);
    } finally {
      python.removeEventListener("change", startOverIfLost);
    }
  };
  return store.run(task, task === "run" ? "Running…" : "Starting the search…", work, (error) => {
    if (error instanceof PythonDownError) return store.report(error, again);
    const reason = error instanceof Error ? error.message : String(error);
    const isAboutInput = task === "run" && reason === store.result.problem?.messages.at(-1)?.text;
    if (isAboutInput) return store.attend("messages"); // The error is on show already, with its place and its fixes.
    answers.set(task, { note: error instanceof TypeError && /import/i.test(reason) ? NOT_LOADED : reason });
    showAnswer(store, task);
  });
}

/**
 * @param {import("../texts.js").Code} code
 * @returns {import("../python/types").ProblemTexts}
 */
export function problemTexts({ format = "", samples = [], kept = [] }) {
  return { format: String(format), samples, kept };
}

/**
 * Remembers a failing input for the next search and, on the "Any problem" tab, as a test for Run.
 * @param {Store} store
 * @param {import("../python/types").Finding} finding
 */
function keepFailure({ answers, draft }, { shown, result }) {
  if (!shown) return;
  answers.lastFailingInput = shown.input;
  const { samples = [], kept = [] } = draft.code;
  const isKnown = [...samples, ...kept].some(({ input }) => input.trim() === shown.input.trim());
  const isShort = shown.input.length + (shown.expected?.length ?? 0) <= LONGEST_KEPT;
  if (!isAnyProblem(draft.puzzle) || result !== "bug" || isKnown || !isShort) return;
  const test = { name: nextName("found earlier", kept), input: shown.input, answer: shown.expected };
  draft.edit({ ...draft.code, kept: [...kept, test].slice(-MOST_KEPT) });
}

/**
 * Such as "sample 3": the first of these names that comes after all that the tests have.
 * @param {string} stem
 * @param {import("../python/types").Sample[]} tests
 */
export function nextName(stem, tests) {
  const numbers = tests.map(({ name }) => Number(name.match(/\d{1,6}$/)?.[0] ?? 0));
  return `${stem} ${Math.max(tests.length, ...numbers) + 1}`;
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
    const output = isAnyProblem(puzzle) ? (shown.expected ?? "") : shown.output;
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
  const test = [...(draft.code.samples ?? []), ...(draft.code.kept ?? [])].find(({ name }) => name === row.name);
  return test ? () => loadSampleTest(store, test) : null;
}

/**
 * @param {Store} store
 * @param {import("../python/types").Sample} test
 */
export function loadSampleTest(store, { name, input, answer }) {
  store.replace(store.sheet, { input, output: answer ?? "", origin: "test" }, `The test “${name}”`);
}
